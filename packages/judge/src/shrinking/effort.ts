// When shrinking has stopped helping. Work is counted in the milliseconds that it would take with a
// compiled solution on a quiet machine, so a solution that starts slowly gets just as many trials.
import type { Dialogue, Run } from "../judging";

const COST = { launch: 4, move: 0.03, characterRun: 0.00004, characterBuilt: 0.00006 };

/** Shrinking ends after this much work with no real gain. A slow start also has the clock to stop it. */
const PATIENCE = { quick: 2000, slow: 4000 };
/** A real gain leaves at most these shares of the text, or of the cells that are not plain. */
const GAIN = { length: 0.97, detail: 0.9 };

/** A solution is quick if some run of it took no more than this. Interpreters take longer to start. */
const QUICK_START = 8;
/** All the work that a quick solution gets, as its user expects an answer at once. */
export const QUICK_ALLOWANCE = 4000;

/** What is left to shrink: the length of the text, and the cells that are not plain. */
interface Remainder {
  readonly length: number;
  readonly detail: number;
}

export class Effort {
  private work = 0;
  private workAtGain = 0;
  /** The work, and any time that the solution took beyond that of an ideal one. */
  private workAndDelay = 0;
  private isQuick = false;

  constructor(
    private leftAtGain: Remainder,
    private readonly allowance: number,
  ) {}

  get hasStoppedHelping(): boolean {
    return this.work - this.workAtGain > (this.isQuick ? PATIENCE.quick : PATIENCE.slow);
  }

  get isSpent(): boolean {
    return this.isQuick && this.workAndDelay > this.allowance;
  }

  chargeBuilding(characters: number): void {
    this.charge(characters * COST.characterBuilt);
  }

  chargeRun(input: string | Dialogue, { output, seconds }: Run): void {
    // A move is a letter and a newline.
    const cost =
      typeof input === "string"
        ? input.length * COST.characterRun
        : (output.length / 2) * COST.move;
    this.charge(COST.launch + cost, seconds * 1000);
    this.isQuick ||= seconds * 1000 <= QUICK_START;
  }

  noteProgress(left: Remainder): void {
    const { length, detail } = this.leftAtGain;
    if (left.length > GAIN.length * length && left.detail >= GAIN.detail * detail) return;
    this.leftAtGain = left;
    this.workAtGain = this.work;
  }

  private charge(work: number, taken = 0): void {
    this.work += work;
    this.workAndDelay += Math.max(work, taken);
  }
}
