import type { Command } from "commander";
import { shownPath, type Diagnostic } from "../../src/builder/diagnostics/diagnostic.ts";
import { UserError } from "../../src/builder/user-error.ts";
import { brandCommand, type CommonOptions } from "../options.ts";
import { paint, printDiagnostics } from "../output.ts";

export function generateCommand(program: Command): void {
  brandCommand(program, "generate [ids...]", "write each brand as a typed TypeScript module")
    .option("--out <dir>", "where the modules go", "generated")
    .action(async (ids: string[], options: CommonOptions & { out: string }) => {
      const { openProject } = await import("../../src/builder/project.ts");
      const { writeBrandModule } = await import("../../src/builder/generate.ts");
      const problems: Diagnostic[][] = [];
      const failed: string[] = [];
      for await (const { id, brand, diagnostics } of openProject(options, ids).brands()) {
        problems.push(diagnostics);
        if (brand) console.log(`${paint.green("Wrote")} ${shownPath(writeBrandModule(brand, options.out))}`);
        else failed.push(id);
      }
      printDiagnostics(problems.flat());
      if (failed.length > 0) throw new UserError(`Not generated: ${failed.join(", ")}.`);
    });
}
