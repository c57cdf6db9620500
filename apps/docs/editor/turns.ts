// Lets one piece of work have the device to itself, as far as this page's own runs go.
import { Interrupted } from "@grid/judge/internal/launcher";

const running = new Set<Promise<unknown>>();
/** Settles once everything that has asked to be alone is over. */
let queue: Promise<unknown> | undefined;

export function unlessStopped<Value>(promise: Promise<Value>, stop: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const interrupt = (): void => reject(new Interrupted());
    if (stop.aborted) interrupt();
    stop.addEventListener("abort", interrupt);
    promise.then(resolve, reject).finally(() => stop.removeEventListener("abort", interrupt));
  });
}

/** Starts at once, unless something is alone or waits to be. */
export async function beside<Value>(work: () => Promise<Value>, stop: AbortSignal): Promise<Value> {
  while (queue) await unlessStopped(queue, stop);
  const result = work();
  running.add(result);
  return result.finally(() => running.delete(result));
}

/** Starts when all earlier work is over, and holds back all later work. */
export function alone<Value>(work: () => Promise<Value>, stop: AbortSignal): Promise<Value> {
  const earlier = Promise.allSettled([queue, ...running]);
  const result = unlessStopped(earlier, stop).then(work);
  const over = Promise.allSettled([earlier, result]).then(() => {
    if (queue === over) queue = undefined;
  });
  queue = over;
  return result;
}
