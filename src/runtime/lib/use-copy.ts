import { useT } from "./i18n/language.tsx";
import { toast } from "./toasts.ts";

export function useCopy() {
  const t = useT();
  return async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      toast("success", t("copy_success"));
    } catch {
      toast("error", t("copy_failed"));
    }
  };
}
