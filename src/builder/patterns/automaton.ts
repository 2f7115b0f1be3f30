import type { AST } from "@eslint-community/regexpp";

/** A place in a pattern that takes one character. A state that is in `next` twice can be reached in two ways. */
export interface State {
  atom: string;
  next: State[];
}

interface Fragment {
  first: State[];
  last: State[];
  /** In how many ways it matches nothing. */
  empty: number;
}

export class TooComplex extends Error {}

const MOST_STATES = 400;
const MOST_EDGES = 50_000;
/** A longer counted repeat is treated as endless. */
const MOST_COPIES = 12;
const NOTHING: Fragment = { first: [], last: [], empty: 1 };

/** The position automaton of a pattern, keeping every distinct route, as a backtracking engine would try them. */
export function automatonOf(alternatives: AST.Alternative[]): { states: State[]; start: State[] } {
  const states: State[] = [];
  let edges = 0;
  const spend = (count: number) => {
    if ((edges += count) > MOST_EDGES || states.length > MOST_STATES) throw new TooComplex();
  };
  const times = (list: State[], count: number) => {
    spend((list.length + 1) * count);
    return Array.from({ length: count }, () => list).flat();
  };
  const link = (from: State[], to: State[]) => {
    spend(from.length * to.length);
    for (const state of from) state.next.push(...to);
  };

  function sequence(a: Fragment, b: Fragment): Fragment {
    link(a.last, b.first);
    return {
      first: [...a.first, ...times(b.first, a.empty)],
      last: [...b.last, ...times(a.last, b.empty)],
      empty: a.empty * b.empty,
    };
  }

  function choice(options: AST.Alternative[]): Fragment {
    const parts = options.map(({ elements }) => elements.map(fragment).reduce(sequence, NOTHING));
    return {
      first: parts.flatMap((part) => part.first),
      last: parts.flatMap((part) => part.last),
      empty: parts.reduce((sum, part) => sum + part.empty, 0),
    };
  }

  function repeat({ element, min, max }: AST.Quantifier): Fragment {
    if (max > MOST_COPIES) {
      const body = fragment(element);
      link(body.last, body.first);
      // Rounds that must happen may match nothing, which multiplies the routes through the rest.
      if (min > 1 && body.empty > 0) link(body.last, body.first);
      return { ...body, empty: min === 0 ? 1 : body.empty };
    }
    let tail = NOTHING;
    for (let copy = max; copy > 0; copy--) {
      const body = fragment(element);
      tail = copy > min ? { ...sequence({ ...body, empty: 0 }, tail), empty: 1 } : sequence(body, tail);
    }
    return tail;
  }

  function state(atom: string): Fragment {
    const own: State = { atom, next: [] };
    states.push(own);
    spend(1);
    return { first: [own], last: [own], empty: 0 };
  }

  function fragment(node: AST.Element): Fragment {
    switch (node.type) {
      case "Group":
      case "CapturingGroup":
        return choice(node.alternatives);
      case "Quantifier":
        return repeat(node);
      case "Assertion":
        // A look-around is a side road: it is explored from here, and leads nowhere.
        return "alternatives" in node
          ? { first: choice(node.alternatives).first, last: [], empty: 1 }
          : NOTHING;
      case "Backreference":
        return state("[^]");
      default:
        return state(node.raw);
    }
  }

  return { start: choice(alternatives).first, states };
}
