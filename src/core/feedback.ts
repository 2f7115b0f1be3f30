/** Feedback as it is stored: one kind of line break, and no other control character but the tab. */
export const cleanFeedback = (typed: string) =>
  typed
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim();

/** In code points, on the page as on the server. */
export const feedbackLength = (typed: string) => Array.from(cleanFeedback(typed)).length;
