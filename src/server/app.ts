import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import cors from "@fastify/cors";
import formbody from "@fastify/formbody";
import Fastify, { type FastifyInstance } from "fastify";
import type { HostedBrand } from "../core/hosted-brand.ts";
import { query } from "./db/database.ts";
import { createApi } from "./http/api.ts";
import { type DevEvent, devChannel } from "./http/dev.ts";
import { Directory } from "./http/directory.ts";
import { drainOnClose } from "./http/drain.ts";
import { readEnvelopeAsText } from "./http/envelope.ts";
import { BODY_LIMIT, sendFailure } from "./http/failures.ts";
import { serveSite } from "./http/sites.ts";
import { type NetworkSettings, openNetwork } from "./http/visitor.ts";
import { hostBrand, type Platform } from "./platform.ts";

export interface AppOptions {
  /** Open pages reload, or show an error, on `announce`. */
  dev?: boolean;
  network?: NetworkSettings;
}

export interface App {
  fastify: FastifyInstance;
  /** Replaces the brands on offer, all at once. If it fails, the old ones stay. */
  setBrands(brands: HostedBrand[]): Promise<void>;
  announce(event: DevEvent): void;
}

/** Assembles the app. It does not listen. */
export async function createApp(platform: Platform, options: AppOptions = {}): Promise<App> {
  const network = await openNetwork(options.network ?? {});
  const directory = new Directory(platform.demo);
  const fastify = Fastify({
    bodyLimit: BODY_LIMIT,
    requestTimeout: 60_000,
    trustProxy: network.trusts,
    frameworkErrors: (error, request, reply) => void sendFailure(error, request, reply, platform.log),
  });

  drainOnClose(fastify);
  fastify.setErrorHandler((error, request, reply) => sendFailure(error, request, reply, platform.log));
  fastify.addHook("onRequest", (request, reply, done) => {
    readEnvelopeAsText(request);
    reply.header("x-content-type-options", "nosniff");
    reply.header("x-frame-options", "SAMEORIGIN");
    // An address can carry ?token=, which must not travel on as a referrer.
    reply.header("referrer-policy", "strict-origin");
    done();
  });
  await fastify.register(cors, {
    origin: (origin, done) => done(null, origin !== undefined && directory.allowsOrigin(origin)),
    methods: ["GET", "POST", "PUT", "DELETE"],
    // For the remember-me cookie, when the API has a host of its own.
    credentials: true,
    maxAge: 7200,
  });
  await fastify.register(compress, { encodings: ["br", "gzip"], globalDecompression: false });
  await fastify.register(cookie);
  await fastify.register(formbody);

  fastify.get("/healthz", async (_request, reply) => {
    const ready = await query(platform.db, "select 1").then(
      () => true,
      () => false,
    );
    return reply
      .code(ready ? 200 : 503)
      .header("cache-control", "no-store")
      .send({ ready });
  });
  const dev = options.dev ? devChannel(fastify, directory) : undefined;
  for (const module of platform.modules) module.routes?.(fastify, platform, directory, network);

  // Brands come and go, and each can move a call, so these are matched here and not by Fastify's router.
  const api = createApi(platform, directory, network);
  fastify.route({
    method: ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
    url: "/*",
    handler: (request, reply) =>
      api.claims(request) ? api.answer(request, reply) : serveSite(request, reply, directory, dev?.inject),
  });

  async function replace(brands: HostedBrand[]): Promise<void> {
    const sites = [];
    for (const hosted of brands) {
      sites.push({ hosted, brand: await hostBrand(platform, hosted) });
      if (hosted.config.compliance.allowedCountries && !network.placesVisitors && !platform.demo)
        platform.log(
          `${hosted.id} sets compliance.allowedCountries, but the server cannot place visitors, so it blocks them all. Set LOBBYSMITH_GEOIP_FILE or LOBBYSMITH_COUNTRY_HEADER.`,
        );
    }
    directory.replace(sites);
  }

  let latest = Promise.resolve();
  return {
    fastify,
    setBrands: (brands) => (latest = latest.catch(() => undefined).then(() => replace(brands))),
    announce: (event) => dev?.announce(event),
  };
}
