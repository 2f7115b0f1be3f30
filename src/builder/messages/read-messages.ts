import path from "node:path";
import type { BrandConfig } from "../../core/generated/brand.ts";
import type { MessageCatalogue, Messages } from "../../core/site.ts";
import { quote, type Place, type Report } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { toSource } from "../load/decode.ts";
import { readNamedFile, type FileContext } from "../load/files.ts";
import { parseJsonc } from "../load/jsonc.ts";
import { LIMITS } from "../load/limits.ts";
import { stringsOf, type Settings } from "../load/settings.ts";
import { childrenOf, isNull, stringOf, treeAt, type Tree } from "../load/tree.ts";
import { flatten, placeholdersOf, stemOf } from "./keys.ts";
import { resolveMessages, type LanguageMessages } from "./resolve.ts";

function isKnown(key: string, tree: Tree, english: Messages, report: Report): boolean {
  const stem = stemOf(key, english);
  if (stem in english || `${stem}_other` in english) return true;
  const suggestion = suggest(key, Object.keys(english));
  if (tree.keyPlace)
    report("unknown-message", tree.keyPlace, `No message has the key ${quote(key)}, so this is not shown.`, {
      suggestion,
    });
  return false;
}

function checkPlaceholders(key: string, text: string, place: Place, english: Messages, report: Report): void {
  const stem = stemOf(key, english);
  const plural = `${stem}_other` in english;
  const offered = placeholdersOf(english[plural ? `${stem}_other` : key] ?? "");
  const used = placeholdersOf(text);
  for (const name of used) {
    if (offered.has(name) || (plural && name === "count")) continue;
    const choice = [...offered].map((own) => `{{${own}}}`).join(", ") || "none";
    const message = `${key} has no placeholder {{${name}}}, so players would see it as written. It has: ${choice}.`;
    report("unknown-placeholder", place, message, { suggestion: suggest(name, offered) });
  }
  for (const name of offered) {
    if (used.has(name) || suggest(name, used)) continue;
    report("missing-placeholder", place, `${key} leaves out {{${name}}}.`);
  }
}

function readTranslation(context: FileContext, file: string, namedAt: Place, english: Messages): Messages {
  const { report } = context;
  const bytes = readNamedFile(context, file, namedAt, LIMITS.settingsBytes);
  // A shell empties the file before `lobbysmith messages > file` starts.
  if (!bytes?.length) return {};
  const root = parseJsonc(toSource(file, bytes, report), report);
  if (root?.place && root.type !== "object") {
    report("invalid-value", root.place, "The file must hold one object of messages by key.");
    return {};
  }
  const messages: Messages = {};
  for (const [key, tree] of childrenOf(root)) {
    const text = stringOf(tree);
    if (!tree.place || isNull(tree) || text === "" || !isKnown(key, tree, english, report)) continue;
    if (text === undefined) report("invalid-value", tree.place, `${key} must be text in quotes.`);
    else checkPlaceholders(key, (messages[key] = text), tree.place, english, report);
  }
  return messages;
}

/** Every message of each supported or added language, checked against the product's. */
export function readMessages(
  context: FileContext,
  { config, settings, folder }: { config: BrandConfig; settings: Settings; folder: string },
  catalogue: MessageCatalogue,
): Record<string, LanguageMessages> {
  const english = flatten(catalogue.EN);
  for (const [key, wording] of childrenOf(treeAt(settings.tree, ["wording"]))) {
    if (!isKnown(key, wording, english, context.report)) continue;
    for (const { text, tree } of stringsOf({ tree: wording }))
      if (tree.place) checkPlaceholders(key, text, tree.place, english, context.report);
  }

  const { supported, custom } = config.languages;
  const result: Record<string, LanguageMessages> = {};
  for (const language of new Set([...supported, ...Object.keys(custom)])) {
    const own = custom[language];
    const place = settings.placeOf(["languages", "custom", language, "messages"]);
    const translated = own?.messages
      ? readTranslation(context, path.resolve(folder, own.messages), place, english)
      : {};
    const { missing } = (result[language] = resolveMessages(config, catalogue, language, translated));
    if (!own || missing.length === 0 || !supported.includes(language)) continue;
    const sample = missing.slice(0, 5).join(", ") + (missing.length > 5 ? ", …" : "");
    const command = `lobbysmith messages ${path.basename(folder)} --language ${language} --missing`;
    context.report(
      "missing-translation",
      place,
      `${language} lacks ${missing.length} of the messages (${sample}), which show in ${own.fallback}. \`${command}\` prints them.`,
    );
  }
  return result;
}
