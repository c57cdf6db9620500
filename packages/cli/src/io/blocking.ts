import { errorCode } from "@grid/runner";

/** Repeats a read or write for as long as a non-blocking descriptor is not ready for it. */
export function whenReady(transfer: () => number): number {
  for (let pause = 0.05; ; pause = Math.min(2 * pause, 20)) {
    try {
      return transfer();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
