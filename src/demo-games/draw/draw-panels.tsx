import type { DrawResult, DrawState, GameState } from "../../core/demo-games/contract.ts";
import { ballsOf, timeOfDraw } from "../../core/demo-games/draw.ts";
import { hmac } from "../hashes.ts";
import { Fact, Verifier } from "../verifier.tsx";
import { t, timeOfDay } from "../words.ts";
import { Balls } from "./balls.tsx";

export function Results({
  state,
  results,
  onVerify,
}: {
  state: GameState;
  results: DrawResult[];
  onVerify: (result: DrawResult) => void;
}) {
  return (
    <ul className="rows">
      {results.map((result) => (
        <li key={result.draw}>
          <div>
            <Balls balls={result.balls} />
            <p>
              {timeOfDay(state, timeOfDraw(result.draw))} · {t("drawName", { draw: result.draw })}
            </p>
          </div>
          <button type="button" className="plain" onClick={() => onVerify(result)}>
            {t("verify")}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function DrawFairness({ draw, chosen }: { draw: DrawState; chosen?: DrawResult }) {
  return (
    <>
      <p>{t("fairDraw")}</p>
      <Fact name={t("nextHash")} value={draw.seedHash} />
      <Verifier
        key={chosen?.draw}
        initial={{ serverSeed: chosen?.seed ?? "", drawNumber: String(chosen?.draw ?? "") }}
        claim={chosen && { seedHash: chosen.seedHash, outcome: chosen.balls }}
        compute={({ serverSeed = "", drawNumber }) =>
          ballsOf(hmac, serverSeed, Number(drawNumber), draw.format)
        }
        show={(balls) => <Balls balls={balls} />}
      />
    </>
  );
}
