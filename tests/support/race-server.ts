// A server on PostgreSQL in a process of its own. Its parent sends it `{brands, databaseUrl}` and gets its URL.
import { once } from "node:events";
import { startServer } from "../../src/server/start.ts";

const [options] = await once(process, "message");
process.on("disconnect", () => process.exit());
process.send((await startServer({ ...options, port: 0 })).url);
