import { create } from "zustand";

export interface Toast {
  id: number;
  tone: "success" | "error";
  text: string;
}

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

let lastId = 0;

export function toast(tone: Toast["tone"], text: string): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((old) => old.text !== text), { id, tone, text }],
  }));
  setTimeout(
    () => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((old) => old.id !== id) })),
    tone === "error" ? 7000 : 3500,
  );
}
