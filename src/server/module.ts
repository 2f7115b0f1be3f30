import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Endpoint } from "../core/api/endpoint.ts";
import type { HostedBrand } from "../core/hosted-brand.ts";
import type { AdminNoun } from "./admin/command.ts";
import type { Db } from "./db/database.ts";
import type { Migration } from "./db/migrate.ts";
import type { Directory } from "./http/directory.ts";
import type { Visitor } from "./http/visitor.ts";
import type { Job, Jobs } from "./jobs.ts";
import type { Brand } from "./modules/brands/store.ts";

/** What all server code works with. Inside a transaction, `db` is that transaction. */
export interface Context {
  db: Db;
  now: () => Date;
  demo: boolean;
  jobs: Pick<Jobs, "send">;
  log: (line: string) => void;
}

export interface BrandContext extends Context {
  brand: Brand;
}

export interface CallContext extends BrandContext {
  /** One that the brand supports. */
  language: string;
  visitor: Visitor;
  http: { request: FastifyRequest; reply: FastifyReply };
}

export interface Handler {
  endpoint: Endpoint;
  run(request: unknown, context: CallContext): unknown;
}

/** By the time `run` is called, the caller has passed every check and the request fits its schema. */
export function handle<Request, Reply>(
  endpoint: Endpoint<Request, Reply>,
  run: (request: Request, context: CallContext) => NoInfer<Reply> | Promise<NoInfer<Reply>>,
): Handler {
  return { endpoint, run };
}

/** One subject of the platform. It alone writes its tables. */
export interface ServerModule {
  migrations?: Migration[];
  calls?: Handler[];
  admin?: AdminNoun[];
  jobs?: Job[];
  /** Runs each time a brand is served or changed, in the transaction that stores it. */
  onHost?: (context: BrandContext, hosted: HostedBrand) => Promise<void>;
  /** By a name that never changes. Each runs once for each brand of a demo database. */
  demoSeeds?: Record<string, (context: BrandContext) => Promise<void>>;
  /** Routes outside the endpoint table. They answer during maintenance and to every region. */
  routes?: (app: FastifyInstance, context: Context, directory: Directory) => void;
}
