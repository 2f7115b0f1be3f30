// A server in a process of its own, for tests that kill it. Its argument is the data folder; it prints its URL.
import { startServer } from "../../src/server/start.ts";
import { hostedBrand } from "./hosted-brand.ts";

const server = await startServer({ brands: [hostedBrand("one")], port: 0, dataDir: process.argv[2] });
console.log(server.url);
