import { useState } from "react";
import type { BetView } from "../../core/demo-games/contract.ts";
import { stopsOf } from "../../core/demo-games/reels.ts";
import { hmac } from "../hashes.ts";
import type { Game, Problem } from "../use-game.ts";
import { Fact, Verifier } from "../verifier.tsx";
import { t } from "../words.ts";
import { StoppedLine } from "./symbols.tsx";

export function ReelsFairness({ game: { state, send }, chosen }: { game: Game; chosen?: BetView }) {
  const { seeds, cover } = state;
  const [clientSeed, setClientSeed] = useState(seeds.clientSeed);
  const [note, setNote] = useState<Problem | "saved">();
  const proof = chosen?.proof;

  return (
    <>
      <p>{t("fairReels")}</p>
      <Fact name={t("seedHash")} value={seeds.seedHash} />
      <Fact name={t("nextNonce")} value={seeds.nonce} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void send("client-seed", { clientSeed }).then(({ problem }) => setNote(problem ?? "saved"));
        }}
      >
        <label>
          {t("yourSeed")}
          <input
            value={clientSeed}
            maxLength={64}
            autoCapitalize="off"
            spellCheck={false}
            onChange={({ target }) => setClientSeed(target.value.trim())}
          />
        </label>
        <button className="plain">{t("save")}</button>
      </form>
      {note && (
        <p role="alert" className={note === "saved" ? "win" : "problem"}>
          {t(note)}
        </p>
      )}
      <button
        type="button"
        className="plain"
        onClick={() =>
          void send("rotate", { seedHash: seeds.seedHash }).then(({ problem }) => setNote(problem))
        }
      >
        {t("rotate")}
      </button>
      {seeds.retired && <Fact name={t("retiredSeed")} value={seeds.retired} />}
      <Verifier
        key={`${chosen?.key} ${proof?.serverSeed}`}
        initial={{
          serverSeed: proof?.serverSeed ?? "",
          clientSeed: proof?.clientSeed ?? "",
          nonce: String(proof?.nonce ?? ""),
        }}
        claim={proof && { seedHash: proof.seedHash, outcome: chosen.outcome ?? [] }}
        hint={proof && !proof.serverSeed ? t("stillSecret") : undefined}
        compute={({ serverSeed = "", clientSeed = "", nonce }) =>
          stopsOf(hmac, serverSeed, clientSeed, Number(nonce))
        }
        show={(stops) => <StoppedLine stops={stops} cover={cover} />}
      />
    </>
  );
}
