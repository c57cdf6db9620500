// A complete search that learns from each clash, as SAT solvers do (Marques-Silva and Sakallah's
// GRASP). It first guesses what the heights propose, which for most plans meets no clash at all.
// Seeded output is promised for good, so the order of its guesses may not change.
import { GridError } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { type Canvas, FREE, lowestOf } from "./canvas";
import { cellOf, choiceOf, Deductions } from "./deductions";
import { proposeColors } from "./heights";

/** The limit of work, counted in steps so that every machine gives the same result. */
const STEPS = 20_000_000;
const STEPS_PER_CELL = 20;

export class ThreeColorSearch {
  private readonly known: Deductions;
  /** The color to try first: the proposed one, and later the one that the cell last had. */
  private readonly liked: Uint8Array;
  /** The color that a proposed checkerboard leaves for repairs. */
  private readonly spare: number;
  private readonly fixed: readonly number[];
  /** Cells to guess before the scan goes on, last first. Those of the latest clash are on top. */
  private readonly urgent: number[] = [];
  /** The cells that any clash has rested on. */
  private readonly involved = new Set<number>();
  private scanned = 0;

  constructor(private readonly canvas: Canvas) {
    this.known = new Deductions(canvas);
    this.fixed = [...this.known.trail];
    this.spare = canvas.random?.(3) ?? 2;
    this.liked = proposeColors(canvas, this.spare);
  }

  /** Fills the canvas, or gives cells that are impossible by themselves, a clashing one first. */
  fill(): Int32Array | undefined {
    const { known, canvas } = this;
    for (;;) {
      const clash = known.settle();
      if (clash) {
        if (known.depth === 0) return this.blame(clash);
        if (known.work > STEPS + STEPS_PER_CELL * canvas.free.length) this.giveUp(clash[0]);
        this.learnFrom(clash);
        continue;
      }
      const cell = this.nextFree();
      if (cell === undefined) return undefined;
      const options = known.optionsAt(cell);
      known.guess(
        cell,
        lowestOf(options & (1 << this.liked[cell]) || options & (1 << this.spare) || options),
      );
    }
  }

  private nextFree(): number | undefined {
    const { cells, free } = this.canvas;
    let cell: number | undefined;
    do cell = this.urgent.pop() ?? free.at(this.scanned++);
    while (cell !== undefined && cells[cell] !== FREE);
    return cell;
  }

  /**
   * Replaces the cells of a clash by their reasons, latest first, until one alone is left of those
   * that the last guess painted. That one cannot keep its color beside the earlier ones.
   */
  private learnFrom(clash: number[]): void {
    const { known, canvas } = this;
    const { trail, depths, depth } = known;
    const met = new Set<number>();
    const earlier: number[] = [];
    let open = 0;
    const meet = (cell: number): void => {
      if (met.has(cell)) return;
      met.add(cell);
      if (depths[cell] === depth) open++;
      else if (depths[cell] > 0) earlier.push(cell);
    };
    clash.forEach(meet);
    let at = trail.length - 1;
    for (; ; at--) {
      if (!met.has(trail[at])) continue;
      if (--open === 0) break;
      known.reasonsFor(trail[at]).forEach(meet);
    }
    earlier.sort((a, b) => depths[b] - depths[a]);
    const nogood = [trail[at], ...earlier].map((cell) => choiceOf(cell, canvas.cells[cell]));
    const kept = earlier.length > 0 ? depths[cellOf(nogood[1])] : 0;
    for (at = trail.length - 1; at >= 0 && depths[trail[at]] > kept; at--) {
      this.liked[trail[at]] = canvas.cells[trail[at]];
      this.urgent.push(trail[at]);
    }
    for (const cell of met) {
      this.involved.add(cell);
      this.urgent.push(cell);
    }
    known.undoTo(kept);
    known.learn(nogood);
  }

  /** Every reason is a neighbor or rests on neighbors, so the cells to blame are connected. */
  private blame(clash: number[]): Int32Array {
    const { known, involved } = this;
    for (const cell of clash) involved.add(cell);
    for (let at = known.trail.length - 1; at >= 0; at--) {
      if (involved.has(known.trail[at]))
        for (const reason of known.reasonsFor(known.trail[at])) involved.add(reason);
    }
    const blamed = new Set(clash);
    for (const cell of blamed) {
      for (const side of this.canvas.sides) if (involved.has(cell + side)) blamed.add(cell + side);
    }
    return Int32Array.from(blamed);
  }

  /** Names the fixed letter that is nearest to the last clash. */
  private giveUp(clash: number): never {
    const { row, col } = this.canvas.positionInPlan(clash);
    const distanceTo = (cell: number): number => {
      const other = this.canvas.positionInPlan(cell);
      return Math.abs(other.row - row) + Math.abs(other.col - col);
    };
    const nearest = this.fixed.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
    const position = this.canvas.positionInPlan(nearest);
    throw new GridError(
      "search-limit",
      `the search for a filling with 3 colors ran out of steps, so it is not known whether there is one; free a cell, such as ${describePosition(position)}, or add a color`,
      { position },
    );
  }
}
