import { Option, type Command } from "commander";
import { UserError } from "../../src/builder/user-error.ts";
import { brandCommand, parsePort } from "../options.ts";
import { printError, printProblems } from "../output.ts";
import type { ServeOptions } from "../serving.ts";

export function serveCommand(program: Command): void {
  brandCommand(program, "serve [ids...]", "build and serve the brands, with the platform API")
    .option("--port <number>", "the port; 0 picks a free one", parsePort, 4000)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--data <dir>", "the data folder (default: .lobbysmith/data, or .lobbysmith/demo)")
    .option("--demo", "play money, demo games and sample content")
    .addOption(new Option("--production", "demand PostgreSQL, and what a live site needs").conflicts("demo"))
    .action(async (ids: string[], options: ServeOptions) => {
      if (options.production && !process.env.DATABASE_URL)
        throw new UserError("--production needs PostgreSQL. Set DATABASE_URL to its address.");
      const { assertDataFolderFree, buildForServer, printReady, start, stopSignal } =
        await import("../serving.ts");
      await assertDataFolderFree(options);
      const results = await buildForServer(ids, options);
      const failed = printProblems(results);
      const brands = results.flatMap(({ hosted }) => hosted ?? []);
      if (brands.length === 0) throw new UserError("No brand could be built, so there is nothing to serve.");
      if (failed.length > 0) printError(`Not served: ${failed.join(", ")}.`);

      const stopped = stopSignal();
      const server = await start(brands, options);
      printReady(server, brands, options);
      await stopped;
      await server.close();
    });
}
