import type { GameState } from "../../core/demo-games/contract.ts";
import {
  REELS_RETURN_PERCENT,
  type ReelSymbol,
  STRIP,
  TRIPLES,
  TWO_CHERRIES,
} from "../../core/demo-games/reels.ts";
import { t } from "../words.ts";
import { Line } from "./symbols.tsx";

const share = (symbol: ReelSymbol) => STRIP.filter((other) => other === symbol).length / STRIP.length;
const percent = (chance: number) => `${Number((chance * 100).toFixed(4))}%`;

export function ReelsRules({ state: { cover, title } }: { state: GameState }) {
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{t("line")}</th>
            <th>{t("chance")}</th>
            <th>{t("pays")}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(TRIPLES) as ReelSymbol[]).map((symbol) => (
            <tr key={symbol}>
              <td>
                <Line symbols={[symbol, symbol, symbol]} cover={cover} />
              </td>
              <td>{percent(share(symbol) ** 3)}</td>
              <td>×{TRIPLES[symbol]}</td>
            </tr>
          ))}
          <tr>
            <td>
              <Line symbols={["cherry", "cherry"]} cover={cover} /> {t("twoCherries")}
            </td>
            <td>{percent(3 * share("cherry") ** 2 * (1 - share("cherry")))}</td>
            <td>×{TWO_CHERRIES}</td>
          </tr>
        </tbody>
      </table>
      <p>{t("reelsRules")}</p>
      <p>{t("reelsReturn", { percent: REELS_RETURN_PERCENT })}</p>
      <p>{t("standIn", { title })}</p>
    </>
  );
}
