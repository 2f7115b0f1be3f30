import type { Command } from "commander";
import { loadOneBrand } from "../one-brand.ts";
import { brandCommand, type CommonOptions } from "../options.ts";
import { printJson } from "../output.ts";

export function messagesCommand(program: Command): void {
  brandCommand(program, "messages <id>", "print the strings for a translator, SMS and mail included")
    .requiredOption("--language <code>", "the language, such as TH; it need not be in the brand yet")
    .option("--missing", "only those that have no translation")
    .action(async (id: string, options: CommonOptions & { language: string; missing?: boolean }) => {
      const { exportMessages } = await import("../../src/builder/messages/export.ts");
      printJson(
        await exportMessages(await loadOneBrand(id, options), options.language, options.missing ?? false),
      );
    });
}
