// Waits as long as it is told to, and then answers with its share of a processor.
import { watchClock } from "./watch-clock";

onmessage = ({ data: delay }: MessageEvent<number>) =>
  setTimeout(() => postMessage(watchClock(() => performance.now())), delay);
