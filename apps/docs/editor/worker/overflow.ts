// Under the command the stack is far larger, so a run in which it overflows here says nothing.
import type { Ending } from "../protocol";
import { lineIn } from "./node-missing";
import { type Streams, TOO_DEEP } from "./streams";

/** How the engines word it. The last is for a regular expression that had no room to compile. */
const MESSAGES = ["Maximum call stack", "too much recursion", "/: Stack overflow"];

export const isOverflow = (thrown: unknown): thrown is Error =>
  thrown instanceof Error && MESSAGES.some((text) => `${thrown.message}`.includes(text));

export const tooDeep = (line?: number): Ending => ({ kind: "obstacle", reason: TOO_DEEP, line });

/**
 * Ends the run if what the program has caught is an overflow. On a full stack that can fail with
 * any error, so each handler further out tries again.
 */
export function checkCaught(streams: Streams, thrown: unknown): void {
  if (streams.ending) streams.cut(streams.ending);
  if (!isOverflow(thrown)) return;
  // Even finding the line can fail.
  streams.ending = tooDeep();
  streams.cut((streams.ending = tooDeep(lineIn(thrown.stack))));
}

/** A promise catches with no `catch` clause. Its `catch`, `finally` and the rest all call `then`. */
export function watchRejections(streams: Streams): void {
  const { then } = Promise.prototype;
  Promise.prototype.then = function (this: Promise<unknown>, onValue, onError) {
    if (typeof onError !== "function") return then.call(this, onValue);
    return then.call(this, onValue, (thrown) => (checkCaught(streams, thrown), onError(thrown)));
  } as typeof then;
}
