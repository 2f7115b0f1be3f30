import type { Command } from "commander";

/** The server's modules declare the nouns and verbs, and are loaded only when one is asked for. */
export function adminCommand(program: Command): void {
  program
    .command("admin")
    .description("do back-office work, whether or not a server runs")
    .argument("[words...]")
    .usage("<noun> <verb> [options]")
    .helpOption(false)
    .allowUnknownOption()
    .action(async (words: string[]) => {
      const { adminProgram } = await import("./admin-program.ts");
      await adminProgram().parseAsync(words, { from: "user" });
    });
}
