import { cx } from "../../lib/cx.ts";
import styles from "./shell.module.css";

/** What any route shows until the scripts arrive. It has no words, so it is right in every language. */
export function BlankShell() {
  return <div className={cx(styles.top, styles.blank)} />;
}
