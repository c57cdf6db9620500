// What a user's own problem is made of. Every part is optional.
import type { Bulk, Input, Shape } from "@grid/shapes";
import type { Run } from "../judging";

/** The programs are functions. All but the reference throw `Misbehaved` if they crash. */
export interface Parts {
  readonly shape?: Shape;
  reference?(input: string): Promise<Run>;
  /** Gives a message to reject the output. */
  check?(input: string, output: string, answer: string): Promise<string | undefined>;
  /** Gives the reason, which may be empty, to refuse the input. */
  validate?(input: string): Promise<string | undefined>;
  generate?(seed: number): Promise<string>;
  /** The error, absolute or relative, that a number may have where there is no checker. */
  readonly tolerance?: number;
}

/** An input of a problem that has no shape. */
interface Shapeless {
  readonly text: string;
  readonly bulk: Bulk;
  readonly name?: string;
  readonly fill?: undefined;
}

export type Case = Input | Shapeless;
