import { useState } from "react";
import { useForm } from "react-hook-form";
import { finishEmailReset } from "../../../core/generated/api/recovery.ts";
import { useApi } from "../../lib/api/use-call.ts";
import { codeOf } from "../../lib/forms/refusal.ts";
import { useT } from "../../lib/i18n/language.tsx";
import { openOverlay, type OverlayOf } from "../../lib/overlays.ts";
import { toast } from "../../lib/toasts.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/form.tsx";
import { NewPasswordFields } from "../../ui/new-password-fields.tsx";
import { AuthDialog } from "./auth-dialog.tsx";
import { useSignIn } from "./use-sign-in.ts";

/** Where a mailed link leads. */
export function ResetLinkDialog({ resetToken }: OverlayOf<"resetLink">) {
  const t = useT();
  const api = useApi();
  const signIn = useSignIn();
  const [dead, setDead] = useState(false);
  const form = useForm({ defaultValues: { newPassword: "", confirmNewPassword: "" } });

  async function submit() {
    const reply = await api(finishEmailReset, { resetToken, ...form.getValues() }).catch((error: unknown) => {
      setDead(codeOf(error) === "LINK_INVALID");
      throw error;
    });
    await signIn(reply);
    toast("success", t("password_changed"));
  }

  return (
    <AuthDialog title={t("choose_password")} banners="w_forget">
      <Form form={form} onSubmit={submit} action={t("reset_finish")}>
        <NewPasswordFields form={form} name="newPassword" again="confirmNewPassword" />
      </Form>
      {dead && <Button onClick={() => openOverlay({ name: "forgotPassword" })}>{t("reset_new_link")}</Button>}
    </AuthDialog>
  );
}
