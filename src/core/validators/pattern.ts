const TOKEN = /\\(?:[dws]|p\{[^}]*\})-|\\[^]/giu;

/** Unicode mode refuses two habits of other dialects: escaping plain punctuation, and `[\w-.]`. */
function forUnicodeMode(token: string): string {
  if (token.length > 2 && token.endsWith("-")) return `${token.slice(0, -1)}\\x2d`;
  if (/^\\[A-Za-z0-9^$\\.*+?()[\]{}|/]/.test(token)) return token;
  return `\\u{${token.codePointAt(1)?.toString(16)}}`;
}

/** The one reading of an `acceptedPattern`. It adds no anchors, and throws a SyntaxError for a broken one. */
export function compilePattern(pattern: string): RegExp {
  if (pattern === "*") return /.*/u;
  try {
    return new RegExp(pattern.replace(TOKEN, forUnicodeMode), "u");
  } catch (error) {
    // Outside Unicode mode these escapes would silently mean the letters p and u.
    if (/\\[pu]\{/i.test(pattern)) throw error;
    return new RegExp(pattern);
  }
}
