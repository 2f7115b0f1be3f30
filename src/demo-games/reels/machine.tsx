import { STRIP, symbolAt } from "../../core/demo-games/reels.ts";
import { t } from "../words.ts";
import { SymbolPicture } from "./symbols.tsx";

interface Props {
  stops: number[];
  cover: string;
  spinning: boolean;
  won: boolean;
}

/** The symbols above and below the line are the strip's true neighbours, so no near miss is staged. */
export function Machine({ stops, cover, spinning, won }: Props) {
  return (
    <div
      className={`machine${spinning ? " spinning" : ""}${won ? " won" : ""}`}
      role="img"
      aria-label={spinning ? t("spinning") : stops.map((stop) => t(symbolAt(stop))).join(", ")}
    >
      {stops.map((stop, reel) => (
        <div key={reel} className="reel">
          <div className="strip">
            {Array.from({ length: spinning ? STRIP.length + 3 : 3 }, (_, row) => (
              <span key={row}>
                <SymbolPicture symbol={symbolAt(stop + row - 1)} cover={cover} />
              </span>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
