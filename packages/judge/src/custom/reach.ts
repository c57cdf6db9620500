// How large a case the reference can answer. A brute force is slow on large cases, which is normal.
import type { Bulk } from "@grid/shapes";

/** From the first number of timeouts on, larger cases are spared it. From the second, all but easy ones. */
const TIMEOUTS = { few: 3, most: 6 };
/** A run is slow if it takes this many seconds more than the quickest. */
const SLOW = 0.25;

/** Either the length of an input or its numbers may be what takes time. */
const isWithin = (inner: Bulk, outer: Bulk): boolean =>
  inner.weight <= outer.weight && inner.magnitude <= outer.magnitude;

export class Reach {
  private readonly timeouts: Bulk[] = [];
  private readonly slow: Bulk[] = [];
  /** None of these is within another. */
  private quick: Bulk[] = [];
  private leastSeconds = Infinity;

  /** `seconds` is left out for a run that timed out. */
  note(bulk: Bulk, seconds?: number): void {
    this.leastSeconds = Math.min(this.leastSeconds, seconds ?? Infinity);
    if (seconds === undefined) this.timeouts.push(bulk);
    if (seconds === undefined || seconds > this.leastSeconds + SLOW) this.slow.push(bulk);
    else if (!this.quick.some((known) => isWithin(bulk, known)))
      this.quick = [...this.quick.filter((known) => !isWithin(known, bulk)), bulk];
  }

  /** Whether all that is known says that the answer would come at once. */
  isEasy(bulk: Bulk): boolean {
    const { quick, slow } = this;
    if (slow.length === 0) return true;
    return (
      quick.some((known) => isWithin(bulk, known)) && !slow.some((known) => isWithin(known, bulk))
    );
  }

  /** Whether a case is fit to stand in for one that was too large. Until timeouts are many, it may be a size not yet tried. */
  isPromising(bulk: Bulk): boolean {
    return this.timeouts.length < TIMEOUTS.most
      ? !this.slow.some((known) => isWithin(known, bulk))
      : this.isEasy(bulk);
  }

  isWorthTrying(bulk: Bulk): boolean {
    const { timeouts } = this;
    if (timeouts.length < TIMEOUTS.few) return true;
    return timeouts.length < TIMEOUTS.most
      ? !timeouts.some((known) => isWithin(known, bulk))
      : this.isEasy(bulk);
  }
}
