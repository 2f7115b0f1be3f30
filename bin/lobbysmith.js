#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../lib/node/cli/main.js", import.meta.url);
if (!existsSync(main)) {
  console.error("Lobbysmith is not built yet. Run `npm run build` in its folder.");
  process.exit(1);
}
await import(main.href);
