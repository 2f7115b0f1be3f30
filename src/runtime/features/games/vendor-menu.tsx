import type { Lane } from "../../../core/lobby/lanes.ts";
import { cx } from "../../lib/cx.ts";
import { useBrand } from "../../lib/site.ts";
import { VendorCard } from "./vendor-card.tsx";
import styles from "./vendor-menu.module.css";

/** The content of a category's drop-down in the top navigation. */
export function VendorMenu({ lane: { category, vendors } }: { lane: Lane }) {
  const large = vendors.length > useBrand().navigation.largeMenuAbove;
  return (
    <div className={cx(styles.menu, large && styles.large)} data-size={large ? "large" : "small"}>
      {vendors.map((vendor) => (
        <VendorCard key={vendor.code} category={category} vendor={vendor} />
      ))}
    </div>
  );
}
