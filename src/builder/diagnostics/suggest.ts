import { distance } from "fastest-levenshtein";

const plain = (word: string) => word.toLowerCase().replace(/[-_ ]/g, "");
const letters = (word: string) => [...word].sort().join("");

/** The known word that a mistyped one most likely means, if any is close enough. */
export function suggest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > 200) return undefined;
  const typed = plain(word);
  let best: string | undefined;
  let limit = Math.max(1, Math.round(typed.length / 3)) + 1;
  for (const candidate of known) {
    if (candidate === word) continue;
    const own = plain(candidate);
    const edits = distance(typed, own);
    // Two swapped letters are one slip of the hand, though they take two edits.
    const cost = edits === 2 && letters(typed) === letters(own) ? 1 : edits;
    if (cost < limit) [best, limit] = [candidate, cost];
  }
  return best;
}
