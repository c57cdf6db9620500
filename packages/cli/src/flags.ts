// Flags as plain data, so that a problem can declare its own.
import { MAX_SEED } from "@grid/grid-io/internal/generators";
import { UsageError } from "@grid/runner";

export interface Flag {
  /** Such as `--strict` or `--colors <K>`. */
  readonly usage: string;
  readonly help: string;
  /** Throws a `UsageError` that says what was expected. */
  readonly parse?: (text: string) => unknown;
  readonly default?: number;
  /** Collects every value in an array. */
  readonly repeats?: boolean;
  readonly conflicts?: string[];
  /** Another flag that must be given with it. */
  readonly needs?: string;
}

export function nameOf({ usage }: Pick<Flag, "usage">): string {
  return usage.split(" ")[0];
}

/** The property that holds a flag's value: `--heat-map` gives `heatMap`. */
export function keyOf(flag: Pick<Flag, "usage">): string {
  return nameOf(flag)
    .slice(2)
    .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function oneOf(choices: readonly string[]): (text: string) => string {
  return (text) => {
    if (choices.includes(text)) return text;
    throw new UsageError(`Expected ${choices.join(" or ")}.`);
  };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new UsageError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const HEAT_MAP: Flag = { usage: "--heat-map", help: "add a heat map of every start" };
export const SEED: Flag = {
  usage: "--seed <S>",
  help: "the random seed",
  parse: wholeNumber(0, MAX_SEED),
  default: 1,
};
