// What follows from the guesses of a three-color search, and why. A choice is a cell with a color,
// as one number. A nogood is a list of choices that no filling has all of.
import { type Canvas, FREE, lowestOf } from "./canvas";

export const choiceOf = (cell: number, color: number): number => 4 * cell + color;
export const cellOf = (choice: number): number => choice >> 2;

const ALL_COLORS = 0b111;

export class Deductions {
  /** The painted cells in order: the fixed ones, then each guess and the cells that it forces. */
  readonly trail: number[] = [];
  /** For a painted cell, how many guesses stood when it was painted. */
  readonly depths: Int32Array;
  /** The cells painted and the choices read, which the search keeps within its limit. */
  work = 0;

  private readonly cells: Uint8Array;
  /** How long `trail` and `bans` were before each guess. */
  private readonly guesses: number[] = [];
  private readonly bans: number[] = [];
  /** For each cell, the set of colors that were ruled out before it was painted. */
  private readonly banned: Uint8Array;
  /** For a banned choice, the neighbor that has its color, or the complement of a nogood's index. */
  private readonly causes: Int32Array;
  private readonly nogoods: number[][] = [];
  /** A nogood can force nothing until one of its first two choices is made, so those list it. */
  private readonly watchers = new Map<number, number[]>();
  /** How much of the trail has had its consequences drawn. */
  private settled = 0;

  constructor(private readonly canvas: Canvas) {
    const { cells } = canvas;
    this.cells = cells;
    this.depths = new Int32Array(cells.length);
    this.banned = new Uint8Array(cells.length);
    this.causes = new Int32Array(choiceOf(cells.length, 0));
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] < FREE) this.trail.push(cell);
  }

  get depth(): number {
    return this.guesses.length / 2;
  }

  /** A free cell has two at least, since it is painted as soon as one is left. */
  optionsAt(cell: number): number {
    return ALL_COLORS & ~this.banned[cell];
  }

  guess(cell: number, color: number): void {
    this.guesses.push(this.trail.length, this.bans.length);
    this.paint(cell, color);
  }

  /** Paints all that is forced, or gives painted cells that cannot stand together. */
  settle(): number[] | undefined {
    const { cells, trail } = this;
    while (this.settled < trail.length) {
      const cell = trail[this.settled++];
      for (const side of this.canvas.sides) {
        if (cells[cell + side] === cells[cell]) return [cell, cell + side];
        this.ban(choiceOf(cell + side, cells[cell]), cell);
      }
      const clash = this.consultNogoods(choiceOf(cell, cells[cell]));
      if (clash) return clash;
    }
    return undefined;
  }

  /** The cells that left this one its color, when it is fixed or forced. It may be among them. */
  reasonsFor(cell: number): number[] {
    return [0, 1, 2].flatMap((color) => {
      if (this.optionsAt(cell) & (1 << color)) return [];
      const cause = this.causes[choiceOf(cell, color)];
      const reasons = cause < 0 ? this.nogoods[~cause].map(cellOf) : [cause];
      this.work += reasons.length;
      return reasons;
    });
  }

  /** Keeps the first `depth` guesses, and what they forced. */
  undoTo(depth: number): void {
    const [painted, bans] = this.guesses.splice(2 * depth);
    for (const choice of this.bans.splice(bans)) this.banned[cellOf(choice)] ^= 1 << (choice & 3);
    for (const cell of this.trail.splice(painted)) this.cells[cell] = FREE;
    this.settled = painted;
  }

  /** Takes a nogood whose first choice alone is not made, and whose second was made last. */
  learn(nogood: number[]): void {
    const index = this.nogoods.push(nogood) - 1;
    if (nogood.length > 1) for (const choice of nogood.slice(0, 2)) this.watch(choice, index);
    this.ban(nogood[0], ~index);
  }

  private isMade(choice: number): boolean {
    return this.cells[cellOf(choice)] === (choice & 3);
  }

  private paint(cell: number, color: number): void {
    this.cells[cell] = color;
    this.depths[cell] = this.depth;
    this.trail.push(cell);
    this.work++;
  }

  private ban(choice: number, cause: number): void {
    const cell = cellOf(choice);
    const color = 1 << (choice & 3);
    if (this.cells[cell] !== FREE || this.banned[cell] & color) return;
    this.banned[cell] |= color;
    this.causes[choice] = cause;
    this.bans.push(choice);
    const options = this.optionsAt(cell);
    if ((options & (options - 1)) === 0) this.paint(cell, lowestOf(options));
  }

  private watch(choice: number, index: number): void {
    const watchers = this.watchers.get(choice);
    if (watchers) watchers.push(index);
    else this.watchers.set(choice, [index]);
  }

  /** Hands each nogood that watched a choice to one not yet made, or else bans its last one. */
  private consultNogoods(made: number): number[] | undefined {
    const watchers = this.watchers.get(made) ?? [];
    for (let at = watchers.length - 1; at >= 0; at--) {
      const index = watchers[at];
      const nogood = this.nogoods[index];
      const other = nogood[0] === made ? nogood[1] : nogood[0];
      let spare = 2;
      while (spare < nogood.length && this.isMade(nogood[spare])) spare++;
      this.work += spare;
      if (spare < nogood.length) {
        [nogood[0], nogood[1], nogood[spare]] = [other, nogood[spare], made];
        this.watch(nogood[1], index);
        watchers[at] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (this.isMade(other)) {
        return nogood.map(cellOf);
      } else {
        this.ban(other, ~index);
      }
    }
    return undefined;
  }
}
