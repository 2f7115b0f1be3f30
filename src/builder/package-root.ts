import { createRequire } from "node:module";
import path from "node:path";

const require = createRequire(import.meta.url);

export const packageRoot = path.dirname(require.resolve("lobbysmith/package.json"));
export const { version } = require("lobbysmith/package.json") as { version: string };
