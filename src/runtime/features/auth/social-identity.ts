import { create } from "zustand";

/** A social sign-in that no account has yet. The registration that follows links it. It is never stored. */
export const useSocialIdentity = create<{ identity?: { firebaseIdToken: string; firebaseChannel: string } }>(
  () => ({}),
);
