// How much of a processor a run would get just now, from 0 to 1.
import { CannotStart } from "./greet";
// Its code is inline, so that it asks the host for nothing.
import ShareWorker from "./worker/share-worker?worker&inline";

const CALM = 0.9;
/** Chromium lets a worker that was told to end go on for two seconds. */
const LINGER_MS = 2000;

/** The worker keeps its own time, since a hidden tab's timers are held back. */
function look(delay: number): Promise<number> {
  const worker = new ShareWorker();
  return new Promise<number>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<number>) => resolve(data);
    worker.onerror = () => reject(new CannotStart("The browser refused to start a worker."));
    worker.postMessage(delay);
  }).finally(() => worker.terminate());
}

export async function measureShare(): Promise<number> {
  const share = await look(0);
  // The load may be the very run that has just timed out.
  return share >= CALM ? share : look(LINGER_MS);
}
