import type { Position } from "@grid/grid-io";

/**
 * One forced choice: `color` is the only letter left for the cell, once its old letter and the new
 * letter of `cause` are ruled out.
 *
 * @example
 * ```js
 * const { proof } = solveColoring(parseColoring("ABC\nCBA"), { colors: 3 });
 * const [assumed, forced] = proof.branches[0].steps;
 * assumed; // => { position: { row: 0, col: 0 }, color: "B", cause: null }
 * forced; // => { position: { row: 1, col: 0 }, color: "A", cause: { row: 0, col: 0 } }
 * ```
 */
export interface ProofStep {
  /** The cell whose letter this step settles. */
  readonly position: Position;
  /** The letter that the cell must take. */
  readonly color: string;
  /**
   * The neighbor, from an earlier step, that rules out the cell's other letter. It is `null` in a
   * branch's first step, the assumption, and with two colors, where the old letter alone decides.
   */
  readonly cause: Position | null;
}

/**
 * Why a grid has no answer: whichever letter one cell takes, two neighbors are forced to match.
 *
 * @example
 * ```js
 * const { proof } = solveColoring(parseColoring("ABC\nCBA"), { colors: 3 });
 * proof.position; // => { row: 0, col: 0 }
 * proof.branches.map(({ color }) => color); // => ["B", "C"]
 * proof.branches[0].clash; // => { row: 1, col: 2 }
 * ```
 */
export interface Proof {
  /** The cell that has no good letter. */
  readonly position: Position;
  /**
   * One branch for each letter that the cell could take, in alphabetical order. Each has `color`,
   * the letter that it assumes, and `steps`, that assumption and then the choices that it forces.
   * Its `clash` is the cell of an earlier step that is next to the last step's and has the same
   * letter.
   */
  readonly branches: readonly {
    /** The letter that this branch assumes. */
    readonly color: string;
    /** The assumption, then the choices that it forces. */
    readonly steps: readonly ProofStep[];
    /** An earlier step's cell that is next to the last step's, and has the same letter. */
    readonly clash: Position;
  }[];
}

/** A {@link Proof} whose steps are made only when asked for, since there can be millions. */
export interface ProofOutline {
  readonly position: Position;
  readonly branches: readonly BranchOutline[];
}

export interface BranchOutline {
  readonly color: string;
  /** `at` takes an index from 0 up to, but not including, `length`. */
  readonly steps: { readonly length: number; readonly at: (index: number) => ProofStep };
  readonly clash: Position;
}

export function writeOut({ position, branches }: ProofOutline): Proof {
  return {
    position,
    branches: branches.map(({ color, steps, clash }) => ({
      color,
      steps: Array.from({ length: steps.length }, (_, index) => steps.at(index)),
      clash,
    })),
  };
}
