import { type ReelSymbol, symbolAt } from "../../core/demo-games/reels.ts";
import { t } from "../words.ts";

export function SymbolPicture({ symbol, cover }: { symbol: ReelSymbol; cover: string }) {
  const own = symbol === "cover" && cover;
  return (
    <img
      className={own ? "symbol emblem" : "symbol"}
      src={own || `/media/demo/symbols/${symbol}.svg`}
      alt={t(symbol)}
      draggable={false}
    />
  );
}

export function Line({ symbols, cover }: { symbols: ReelSymbol[]; cover: string }) {
  return (
    <span className="line">
      {symbols.map((symbol, reel) => (
        <SymbolPicture key={reel} symbol={symbol} cover={cover} />
      ))}
    </span>
  );
}

export const StoppedLine = ({ stops = [], cover }: { stops?: number[]; cover: string }) => (
  <Line symbols={stops.map(symbolAt)} cover={cover} />
);
