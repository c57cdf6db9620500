import type { Position } from "@grid/grid-io";

/**
 * One forced choice: `color` is the only letter left for the cell, once its old letter and the new
 * letter of `cause` are ruled out.
 *
 * @example
 * ```ts
 * const result = solveColoring(parseColoring("AA"), { colors: 2 });
 * const step: ProofStep | false = result.status === "impossible" && result.proof.branches[0].steps[0];
 * step; // => { position: { row: 0, col: 0 }, color: "B", cause: null }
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
 * ```ts
 * const result = solveColoring(parseColoring("ABC\nCBA"), { colors: 3 });
 * const proof: Proof | undefined = result.status === "impossible" ? result.proof : undefined;
 * proof?.branches.map((branch) => branch.color); // => ["B", "C"]
 * ```
 */
export interface Proof {
  /** The cell that has no good letter. */
  readonly position: Position;
  /**
   * One branch for each letter that the cell could take, in alphabetical order. Its `steps` begin by
   * assuming `color`, and the last has the same letter as its neighbor `clash`, an earlier step.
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
