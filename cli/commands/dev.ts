import type { Command } from "commander";
import { brandCommand, parsePort } from "../options.ts";
import type { ServeOptions } from "../serving.ts";

export function devCommand(program: Command): void {
  brandCommand(program, "dev [ids...]", "serve the demo, and show each edit of a brand in the open page")
    .option("--port <number>", "the port; 0 picks a free one", parsePort, 4000)
    .option("--data <dir>", "the data folder (default: .lobbysmith/demo)")
    .action(async (ids: string[], options: ServeOptions) => {
      const { develop } = await import("../develop.ts");
      await develop(ids, { ...options, demo: true });
    });
}
