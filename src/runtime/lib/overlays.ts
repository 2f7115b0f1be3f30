import { create } from "zustand";
import type { Game } from "../../core/lobby/games.ts";

/** Dialogs that any part of the site may open. Plain data, so that one can be reopened after a reload. */
export type Overlay =
  | { name: "login"; next?: string; expired?: boolean }
  | { name: "register"; next?: string }
  | { name: "forgotPassword"; next?: string }
  | { name: "needAccount"; next?: string }
  | { name: "resetLink"; resetToken: string }
  | { name: "changePassword" }
  | { name: "signOut" }
  | { name: "menu" }
  | { name: "share" }
  | { name: "service" }
  | { name: "chat" }
  | { name: "consent" }
  | { name: "announcements"; selected?: string }
  | { name: "vendorGames"; category: string; vendor: string; title: string }
  | { name: "gameClosed"; game: Game };

export type OverlayOf<Name extends Overlay["name"]> = Extract<Overlay, { name: Name }>;

export const useOverlay = create<{ current?: Overlay }>(() => ({}));

/** There is one at a time: it takes the place of any that is open. */
export const openOverlay = (current: Overlay) => useOverlay.setState({ current });
export const closeOverlay = () => useOverlay.setState({ current: undefined });
