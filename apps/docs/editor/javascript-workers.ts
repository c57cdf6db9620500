import { greet } from "./greet";
import type { Workers } from "./launch";
import { measureShare } from "./share";
import { translateJavaScript } from "./translate";
// Its code is inline, so that a new worker for every run asks the host for nothing.
import JavaScriptWorker from "./worker/javascript-worker?worker&inline";

const start = (): Promise<Worker> => greet(new JavaScriptWorker(), "JavaScript");

/** Each run has a worker to itself, which starts while the run before it goes on. */
export class JavaScriptWorkers implements Workers {
  readonly translate = translateJavaScript;
  readonly measureShare = measureShare;
  private next?: Promise<Worker>;

  take(): Promise<Worker> {
    const ready = this.next ?? start();
    this.next = start();
    // Its failure is reported if it is taken.
    this.next.catch(() => {});
    return ready;
  }

  giveBack(worker: Worker): void {
    worker.terminate();
  }
}
