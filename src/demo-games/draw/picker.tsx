import { type DrawFormat, mostPicks, numbersOf } from "../../core/demo-games/draw.ts";
import { t } from "../words.ts";

interface Props {
  format: DrawFormat;
  position: number;
  onPosition: (position: number) => void;
  picks: number[];
  onPicks: (picks: number[]) => void;
}

export function Picker({ format, position, onPosition, picks, onPicks }: Props) {
  const numbers = numbersOf(format);
  const most = mostPicks(format);
  const sets = {
    odd: numbers.filter((number) => number % 2 === 1),
    even: numbers.filter((number) => number % 2 === 0),
    low: numbers.slice(0, most),
    high: numbers.slice(most),
    clear: [],
  };

  function toggle(number: number) {
    if (picks.includes(number)) onPicks(picks.filter((other) => other !== number));
    else if (picks.length < most) onPicks([...picks, number].sort((a, b) => a - b));
  }

  return (
    <div className="picker">
      <div className="ask">
        <h2 id="numbers">{t("numbers", { most })}</h2>
        <select
          aria-label={t("position")}
          value={position}
          onChange={({ target }) => onPosition(Number(target.value))}
        >
          {Array.from({ length: format.balls }, (_, at) => (
            <option key={at} value={at}>
              {t("ball", { number: at + 1 })}
            </option>
          ))}
        </select>
      </div>
      <div className="numbers" role="group" aria-labelledby="numbers" data-size={format.size}>
        {numbers.map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={picks.includes(number)}
            aria-disabled={picks.length === most && !picks.includes(number)}
            onClick={() => toggle(number)}
          >
            {number}
          </button>
        ))}
      </div>
      <div className="sets">
        {(Object.keys(sets) as (keyof typeof sets)[]).map((name) => (
          <button key={name} type="button" className="plain" onClick={() => onPicks(sets[name])}>
            {t(name)}
          </button>
        ))}
      </div>
    </div>
  );
}
