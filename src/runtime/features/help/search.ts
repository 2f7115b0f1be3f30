import type { HelpArticle } from "../../../core/generated/api/help.ts";

/** Bengali keyboards differ in how they compose a letter, and in the joiners that they add. */
const fold = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();

/** The articles that hold every word, those with most of them in the title first. */
export function searchArticles(articles: HelpArticle[], typed: string): HelpArticle[] {
  const words = fold(typed).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const inTitle = ({ title }: HelpArticle) => words.filter((word) => fold(title).includes(word)).length;
  return articles
    .filter(({ title, content }) => words.every((word) => fold(`${title} ${content}`).includes(word)))
    .sort((a, b) => inTitle(b) - inTitle(a));
}
