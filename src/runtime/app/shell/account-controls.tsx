import { useT } from "../../lib/i18n/language.tsx";
import { openOverlay } from "../../lib/overlays.ts";
import { Button } from "../../ui/button.tsx";
import styles from "./account-controls.module.css";

export function AccountControls() {
  const t = useT();
  return (
    <>
      <Button
        variant="outline"
        size="small"
        className={styles.way}
        onClick={() => openOverlay({ name: "login" })}
      >
        {t("login")}
      </Button>
      <Button
        variant="primary"
        size="small"
        className={styles.way}
        onClick={() => openOverlay({ name: "register" })}
      >
        {t("register")}
      </Button>
    </>
  );
}
