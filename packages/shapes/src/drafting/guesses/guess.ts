// A rule that every sample follows. One that is wrongly written hides mistakes in silence, while one
// that is wrongly left out gives inputs that the user sees to be invalid. So it takes much to write one.

export interface Guess {
  readonly rule: string;
  /** What it says, as a clause. */
  readonly claim: string;
  /** Whether the draft has it. Otherwise the advice offers it. */
  readonly isWritten: boolean;
}

/**
 * The evidence that it takes to offer a rule, and to write it. People make samples tidier than chance
 * would, and more so in some ways than in others, so each kind of rule has its own.
 */
export interface Bar {
  readonly offer: number;
  readonly write: number;
}

/** Gives the guess, or none if it is likely chance. */
export const weighGuess = (rule: string, claim: string, evidence: number, bar: Bar): Guess[] =>
  evidence >= bar.offer ? [{ rule, claim, isWritten: evidence >= bar.write }] : [];

export const sumOf = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + measure(item), 0);

export const adviseOnGuess = ({ rule, claim, isWritten }: Guess): string =>
  isWritten
    ? `It is a guess that ${claim}. Unless the statement promises that, remove: ${rule}`
    : `In the samples, ${claim}. If the statement promises that, add: ${rule}`;
