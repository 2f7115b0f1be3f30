import { statSync } from "node:fs";
import { isCancel, text } from "@clack/prompts";
import { nameFromId, type NewBrand } from "../src/builder/scaffold/create-brand.ts";
import { parseColour } from "../src/builder/theme/colour.ts";
import { UserError } from "../src/builder/user-error.ts";

async function ask(message: string, placeholder: string, problem?: (answer: string) => string | undefined) {
  const answer = await text({
    message,
    placeholder,
    validate: (typed) => (typed?.trim() ? problem?.(typed.trim()) : undefined),
  });
  if (isCancel(answer)) throw new UserError("Cancelled. Nothing was written.");
  return answer.trim() || undefined;
}

const colourProblem = (answer: string) =>
  parseColour(answer) ? undefined : "Write a colour such as #7c5cff.";
const fileProblem = (answer: string) =>
  statSync(answer, { throwIfNoEntry: false })?.isFile() ? undefined : "There is no such file.";

/** Asks for what the flags left open. Enter alone takes the default. */
export async function askAboutBrand(id: string, given: NewBrand): Promise<NewBrand> {
  return {
    ...given,
    name: given.name ?? (await ask("The name that players see", nameFromId(id))),
    primary:
      given.primary ??
      (await ask("The primary colour", "such as #7c5cff; Enter for the default", colourProblem)),
    logo: given.logo ?? (await ask("The logo's file", "Enter for none", fileProblem)),
  };
}
