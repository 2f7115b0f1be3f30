import { Trophy } from "lucide-react";
import { useT } from "../../lib/i18n/language.tsx";
import { lazyPart } from "../../ui/lazy-part.tsx";
import { Section } from "../../ui/section.tsx";
import { Skeleton } from "../../ui/states.tsx";
import styles from "./winner-board.module.css";

const skeleton = <Skeleton className={styles.skeleton} />;

const Wins = lazyPart(async () => (await import("./winner-list.tsx")).WinnerList, {
  pending: skeleton,
  unasked: true,
});

export function WinnerBoard({ title }: { title?: string }) {
  const t = useT();
  return (
    <Section title={title ?? t("winners")} icon={<Trophy />}>
      <Wins skeleton={skeleton} />
    </Section>
  );
}
