import type { Command } from "commander";
import { printable } from "../../src/builder/diagnostics/format.ts";
import { explainLines, originsOf } from "../../src/builder/origins.ts";
import { loadOneBrand } from "../one-brand.ts";
import { brandCommand, type CommonOptions } from "../options.ts";
import { paint, printJson } from "../output.ts";

export function explainCommand(program: Command): void {
  brandCommand(program, "explain <id>", "show each resolved value, and the file and line that set it")
    .option("--json", "print { config, origins } as JSON")
    .action(async (id: string, options: CommonOptions & { json?: boolean }) => {
      const brand = await loadOneBrand(id, options);
      if (options.json) return printJson({ config: brand.config, origins: originsOf(brand) });
      for (const { setting, origin } of explainLines(brand))
        console.log(
          `${printable(setting).padEnd(64)}  ${origin ? paint.cyan(printable(origin)) : paint.dim("default")}`,
        );
    });
}
