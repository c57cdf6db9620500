// Looks for the cheapest layouts that read every sample. It grows them a piece at a time on the first
// case of each sample, cheapest first, and tries each on the cases that remain.
import { type Piece, placeOf, type Prefix, type Reading } from "./piece";
import { PROPOSERS } from "./pieces";
import { proposeRepeats, type Repeat } from "./repeats";
import type { Sample } from "./samples";

export interface Layout {
  readonly repeat: Repeat;
  readonly pieces: readonly Piece[];
  readonly cost: number;
  /** Every case of every sample. */
  readonly readings: readonly Reading[];
}

/** The line at which a layout could not go on. It may be the one past the last. */
export interface Obstacle {
  readonly sample: Sample;
  readonly at: number;
}

type Candidate = Prefix & Pick<Layout, "repeat">;

/** With enough pieces anything fits, so a layout that costs more is taken for chance. */
const MOST_COST = 44;
/** A layout that costs at most this much more than the best is worth a mention. */
const RIVAL_MARGIN = 1;
/** Equal numbers give many ways to the same lines. Only this many of the cheapest go on from there. */
const MOST_WAYS = 60;
/** A step is one piece tried on one case. Each line adds one more, so that a long sample can be read. */
const MOST_STEPS = 600_000;
/** What it takes to offer a piece, in steps. */
const STEPS_TO_PROPOSE = 5;

const linesReadBy = (readings: readonly Reading[]): number =>
  readings.reduce((sum, reading) => sum + placeOf(reading), 0);

class Search {
  /** The candidates by their cost. */
  private readonly queue = Array.from({ length: MOST_COST + 1 }, (): Candidate[] => []);
  private readonly ways = new Map<string, number>();
  private stepsLeft: number;
  /** The obstacle that lay behind the most lines, of all samples together. */
  furthest: Obstacle & { readonly linesRead: number };

  constructor(samples: readonly Sample[]) {
    this.stepsLeft = samples.reduce((sum, { lines }) => sum + lines.length, MOST_STEPS);
    this.furthest = { sample: samples[0], at: 0, linesRead: 0 };
    for (const repeat of proposeRepeats(samples)) {
      const readings = samples.map((sample) => ({ sample, starts: [repeat.before] }));
      this.queue[repeat.cost].push({ repeat, pieces: [], readings });
    }
  }

  /** `elsewhere` is how many lines of the other samples have been read. */
  private noteObstacle(sample: Sample, at: number, elsewhere: number): void {
    // A line that does not fit says more than the lack of one.
    const linesRead = elsewhere + at - (at === sample.lines.length ? 0.5 : 0);
    if (linesRead > this.furthest.linesRead) this.furthest = { sample, at, linesRead };
  }

  /** Gives the index of the line after a piece, if it fits. */
  private step(piece: Piece, reading: Reading, elsewhere: number): number | undefined {
    this.stepsLeft--;
    const [height, room] = [piece.heightIn(reading), piece.roomIn(reading)];
    if (height >= 0 && height <= room) return placeOf(reading) + height;
    if (height > 0) this.noteObstacle(reading.sample, placeOf(reading) + room, elsewhere);
    return undefined;
  }

  private extend(candidate: Candidate, piece: Piece, linesRead: number): Candidate | undefined {
    const readings = [];
    for (const reading of candidate.readings) {
      const elsewhere = linesRead - placeOf(reading);
      const end = this.step(piece, reading, elsewhere);
      if (end === undefined) return undefined;
      readings.push({ sample: reading.sample, starts: [...reading.starts, end] });
      linesRead = elsewhere + end;
    }
    return { repeat: candidate.repeat, pieces: [...candidate.pieces, piece], readings };
  }

  /** Gives all the cases of a sample, if they take it to its end. */
  private readCases(
    { repeat, pieces }: Candidate,
    first: Reading,
    elsewhere: number,
  ): Reading[] | undefined {
    const { sample } = first;
    const cases = [first];
    let at = placeOf(first);
    while (!repeat.isOver(sample, cases.length, at)) {
      const reading = { sample, starts: [at] };
      for (const piece of pieces) {
        const end = this.step(piece, reading, elsewhere);
        if (end === undefined) return undefined;
        reading.starts.push((at = end));
      }
      cases.push(reading);
    }
    if (at + repeat.after === sample.lines.length) return cases;
    this.noteObstacle(sample, at, elsewhere);
    return undefined;
  }

  private complete(candidate: Candidate, cost: number): Layout | undefined {
    const { repeat, pieces, readings } = candidate;
    if (pieces.length === 0) return undefined;
    const bySample = [];
    let linesRead = linesReadBy(readings);
    for (const first of readings) {
      const elsewhere = linesRead - placeOf(first);
      const cases = this.readCases(candidate, first, elsewhere);
      if (!cases) return undefined;
      bySample.push(cases);
      linesRead = elsewhere + first.sample.lines.length;
    }
    const most = bySample.reduce((longest, { length }) => Math.max(longest, length), 0);
    return {
      repeat,
      pieces,
      cost: cost + repeat.surcharge(pieces, most),
      readings: bySample.flat(),
    };
  }

  private isCrowded({ repeat, readings }: Candidate): boolean {
    const place = `${repeat.statement} ${readings.map(placeOf)}`;
    const ways = (this.ways.get(place) ?? 0) + 1;
    this.ways.set(place, ways);
    return ways > MOST_WAYS;
  }

  private grow(candidate: Candidate, cost: number, mostCost: number): void {
    const linesRead = linesReadBy(candidate.readings);
    for (const propose of PROPOSERS)
      for (const piece of propose(candidate)) {
        this.stepsLeft -= STEPS_TO_PROPOSE;
        if (cost + piece.cost > mostCost || this.stepsLeft < 0) continue;
        const longer = this.extend(candidate, piece, linesRead);
        if (longer) this.queue[cost + piece.cost].push(longer);
      }
  }

  run(): Layout[] {
    const found: Layout[] = [];
    let mostCost = MOST_COST;
    for (let cost = 0; cost <= mostCost; cost++)
      for (const candidate of this.queue[cost]) {
        if (this.stepsLeft < 0) break;
        // Offering sizes looks at each number of each sample.
        this.stepsLeft -= candidate.readings.length * candidate.pieces.length;
        if (this.isCrowded(candidate)) continue;
        const layout = this.complete(candidate, cost);
        if (layout && layout.cost <= mostCost) {
          found.push(layout);
          mostCost = Math.min(mostCost, layout.cost + RIVAL_MARGIN);
        }
        this.grow(candidate, cost, mostCost);
      }
    return found.filter(({ cost }) => cost <= mostCost).sort((a, b) => a.cost - b.cost);
  }
}

/** Gives the best layout and then its rivals, or else none and what stood in the way. */
export function findLayouts(samples: readonly Sample[]): { layouts: Layout[]; obstacle: Obstacle } {
  const search = new Search(samples);
  return { layouts: search.run(), obstacle: search.furthest };
}
