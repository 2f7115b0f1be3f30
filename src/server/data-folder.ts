import path from "node:path";

export function defaultDataDir(demo: boolean): string {
  return path.join(".lobbysmith", demo ? "demo" : "data");
}
