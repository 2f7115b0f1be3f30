import { createContext, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { describeLanguage } from "../../../core/languages.ts";
import { useBrand, useRequired } from "../site.ts";
import { storeLanguage } from "../storage.ts";
import type { MessageStore } from "./message-store.ts";
import { createTranslate, type Translate } from "./translate.ts";

interface LanguageState {
  language: string;
  t: Translate;
  messages: MessageStore;
  /** Settles once the page is in the new language. If its messages cannot be fetched, nothing changes. */
  setLanguage: (language: string) => Promise<void>;
}

const LanguageContext = createContext<LanguageState | undefined>(undefined);

export const useLanguage = () => useRequired(LanguageContext);
export const useT = () => useLanguage().t;

interface Props {
  initial: string;
  messages: MessageStore;
  children: ReactNode;
}

export function LanguageProvider({ initial, messages, children }: Props) {
  const brand = useBrand();
  const [language, show] = useState(initial);
  const lastChoice = useRef(initial);

  useEffect(() => {
    document.documentElement.lang = describeLanguage(brand, language).locale;
  }, [brand, language]);

  const state = useMemo(() => {
    async function setLanguage(next: string) {
      lastChoice.current = next;
      await messages.load(next);
      if (lastChoice.current !== next) return;
      storeLanguage(next);
      show(next);
    }
    return { language, messages, setLanguage, t: createTranslate(messages, brand, language) };
  }, [brand, language, messages]);

  return <LanguageContext value={state}>{children}</LanguageContext>;
}
