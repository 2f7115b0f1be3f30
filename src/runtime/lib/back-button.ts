// Back closes the topmost dialog. While one is open, the history has an extra entry with the page's own address.
// A dialog closed some other way leaves that entry behind, because removing it would race with the next navigation;
// Back then passes over it.

interface EntryState {
  dialog?: boolean;
  /** The router's position, which the extra entry shares with the page beneath it. */
  idx?: number;
}

const open: (() => void)[] = [];
let extraAt: number | undefined;

const entry = (): EntryState => (history.state as EntryState | null) ?? {};

function addEntry(): void {
  if (!entry().dialog) history.pushState({ ...entry(), dialog: true }, "");
  extraAt = entry().idx;
}

function onTravel(): void {
  const { dialog, idx } = entry();
  const leftExtra = !dialog && idx !== undefined && idx === extraAt;
  extraAt = dialog ? idx : undefined;
  if (!leftExtra) return;

  const close = open.at(-1);
  if (!close) return history.back();
  if (open.length > 1) addEntry();
  close();
}

/** Until the returned function is called, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  addEventListener("popstate", onTravel);
  open.push(close);
  addEntry();
  return () => void open.splice(open.indexOf(close), 1);
}
