// Seeded provider traffic, and a plain model of what it must do to a wallet.
import fc from "fast-check";

export function seededRandom(seed: number) {
  let batch = [];
  let drawn = 0;
  const next = () => {
    if (batch.length === 0)
      batch = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed: seed * 1000 + drawn++, numRuns: 5000 });
    return batch.pop();
  };
  const below = (limit: number) => next() % limit;
  /** Moves each item up to `reach` places. */
  const jumble = (items, reach: number) =>
    items
      .map((item, index) => ({ item, place: index + below(reach) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return { below, jumble, chance: (percent: number) => below(100) < percent };
}

/** The transactions of `rounds` rounds, in their right order. `player` is an index. */
export function traffic({ below, chance }, players: number, rounds: number) {
  const [steps, delayed] = [[], []];
  for (let number = 0; number < rounds; number++) {
    const round = `r${number}`;
    const player = below(players);
    // Many rollbacks come long after, when the win has been spent.
    const undoing = chance(60) ? delayed : steps;
    const add = (type, name, rest) =>
      (type === "rollback" ? undoing : steps).push({ type, id: `${round}-${name}`, player, round, ...rest });
    if (number % 40 === 0) steps.push(...delayed.splice(0));
    add("bet", "bet", { amount: BigInt(below(4_000_000)) });
    const won = chance(55);
    if (won) add("win", "win", { reference: `${round}-bet`, amount: BigInt(below(6_000_000)) });
    // A provider undoes a win before its bet.
    const undone = chance(15);
    if (won && (undone || chance(25))) add("rollback", "unwin", { reference: `${round}-win` });
    if (undone) add("rollback", "unbet", { reference: `${round}-bet` });
    if (undone && chance(30)) add("rollback", "unbet2", { reference: `${round}-bet` });
  }
  return [...steps, ...delayed];
}

export const withDuplicates = ({ chance }, steps) =>
  steps.flatMap((step) => (chance(25) ? (chance(30) ? [step, step, step] : [step, step]) : [step]));

export const onTheWire = ({ type, id, reference, round, amount }, { user, token }) => ({
  user,
  token,
  transaction_uuid: id,
  reference_transaction_uuid: reference,
  game_code: "lucky-koi",
  round,
  round_closed: type !== "bet",
  ...(type !== "rollback" && { amount, currency: "USD" }),
});

/** One player's wallet. `worth` is the balance less what is owed. */
export class WalletModel {
  #answers = new Map();
  #moved = new Map();
  #undone = new Set();
  worth: bigint;

  constructor(worth: bigint) {
    this.worth = worth;
  }

  get balance() {
    return this.worth > 0n ? this.worth : 0n;
  }

  #move(id, amount) {
    this.#moved.set(id, amount);
    this.worth += amount;
  }

  #decide({ type, id, reference, amount }) {
    if (type === "rollback") {
      if (!this.#undone.has(reference)) this.worth -= this.#moved.get(reference) ?? 0n;
      this.#undone.add(reference);
    } else if (!this.#undone.has(id)) {
      if (type === "bet" && amount > this.balance) return "RS_ERROR_NOT_ENOUGH_MONEY";
      this.#move(id, type === "bet" ? -amount : amount);
    }
    return "RS_OK";
  }

  apply(step) {
    if (!this.#answers.has(step.id)) {
      if (step.type === "win" && (!this.#moved.has(step.reference) || this.#undone.has(step.reference)))
        return "RS_ERROR_TRANSACTION_DOES_NOT_EXIST";
      this.#answers.set(step.id, this.#decide(step));
    }
    return this.#answers.get(step.id);
  }
}
