const isDigit = (codePoint: number) => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Bengali, Thai, Arabic, full-width and all other decimal digits, as 0 to 9. */
export function toLatinDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    // Unicode lays every set of digits out as a run of ten that starts at zero.
    const codePoint = digit.codePointAt(0) ?? 0;
    let start = codePoint;
    while (isDigit(start - 1)) start--;
    return String((codePoint - start) % 10);
  });
}
