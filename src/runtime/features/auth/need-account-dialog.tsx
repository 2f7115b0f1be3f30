import { UserPlus } from "lucide-react";
import { useT } from "../../lib/i18n/language.tsx";
import { closeOverlay, openOverlay, type OverlayOf } from "../../lib/overlays.ts";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";

export function NeedAccountDialog({ next }: OverlayOf<"needAccount">) {
  const t = useT();
  return (
    <ConfirmDialog
      title={t("need_account")}
      icon={UserPlus}
      action={t("register")}
      onConfirm={() => openOverlay({ name: "register", next })}
      onClose={closeOverlay}
    >
      {t("in_need_true_account")}
    </ConfirmDialog>
  );
}
