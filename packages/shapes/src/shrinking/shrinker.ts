// All that shrinking asks of its caller, who alone knows what makes an input worth keeping.
import type { Position } from "@grid/grid-io";

/** One way to see an input as a list, of its rows for example, from which ranges can be cut. */
export interface Cut<Input> {
  /** Items that are alike have the same number, so a cut that repeats another is never built. */
  readonly items: Int32Array;
  /** Gives nothing if the result is not valid. */
  readonly without: (from: number, to: number) => Input | undefined;
}

/** An input that is being made smaller. */
export interface Shrinker<Input> {
  readonly input: Input;
  /** The cell that matters most, if one is known. */
  readonly spot?: Position;
  /** Plain cells make an input rigid, so while trials are cheap its size should be cut first. */
  readonly isSmall: boolean;
  /** Takes the candidate as the new input if it still matters in the same way, and says whether it did. */
  offer(candidate: Input | undefined): Promise<boolean>;
  /** Offers the input without ever smaller ranges of items. Each new input is planned afresh. */
  reduce(plan: (input: Input) => Cut<Input>): Promise<void>;
}

/** Where a piece lies in something larger. */
export interface Place<Outer, Inner> {
  get(outer: Outer): Inner;
  /** Gives nothing to refuse the piece. */
  put(outer: Outer, inner: Inner): Outer | undefined;
}

/** Shrinks one piece of an input as if it were the whole. */
export function focus<Outer, Inner>(
  shrinker: Shrinker<Outer>,
  place: Place<Outer, Inner>,
): Shrinker<Inner> {
  const put = (outer: Outer, inner: Inner | undefined): Outer | undefined =>
    inner === undefined ? undefined : place.put(outer, inner);
  return {
    get input() {
      return place.get(shrinker.input);
    },
    get spot() {
      return shrinker.spot;
    },
    get isSmall() {
      return shrinker.isSmall;
    },
    offer: (candidate) => shrinker.offer(put(shrinker.input, candidate)),
    reduce: (plan) =>
      shrinker.reduce((outer) => {
        const { items, without } = plan(place.get(outer));
        return { items, without: (from, to) => put(outer, without(from, to)) };
      }),
  };
}
