import { Interrupted } from "@grid/judge/internal";
import { downloadPython } from "./download";
import { CannotStart, greet } from "./greet";
import type { Workers } from "./launch";
import type { PythonFiles } from "./protocol";
import { measureShare } from "./share";
// Its code is inline, so that a worker is replaced with no network.
import PythonWorker from "./worker/python-worker?worker&inline";

/** Most mistakes show sooner than this, and then one Python was enough. */
const GROW_AFTER_MS = 1000;

export type Loading = { bytes: number; total: number } | "starting" | undefined;

async function startWorker(files: PythonFiles): Promise<Worker> {
  const worker = new PythonWorker();
  worker.postMessage(files);
  return greet(worker, "Python");
}

/**
 * A worker serves run after run, until a program has to be ended by force. More are started only
 * for runs that keep having to wait, so there are never more than run side by side.
 */
export class PythonWorkers implements Workers {
  readonly measureShare = measureShare;
  private files?: PythonFiles;
  private readonly idle: Worker[] = [];
  private readonly waiting: { resolve(worker: Worker): void; reject(error: unknown): void }[] = [];
  private lent = 0;
  private starting = 0;
  /** Cleared once an extra worker has failed, as when a phone has no memory for it. */
  private canGrow = true;
  private growth?: ReturnType<typeof setTimeout>;

  constructor(private readonly onLoading: (loading: Loading) => void) {}

  /** The runs that wait at one time all have the same `stop`. */
  take(stop: AbortSignal): Promise<Worker> {
    stop.addEventListener("abort", this.interrupt);
    const turn = new Promise<Worker>((resolve, reject) => this.waiting.push({ resolve, reject }));
    if (this.files) this.serve();
    else if (this.waiting.length === 1) void this.download(stop);
    return turn;
  }

  giveBack(worker: Worker, isIdle: boolean): void {
    this.lent--;
    if (isIdle) this.idle.push(worker);
    else worker.terminate();
    this.serve();
  }

  private serve(): void {
    const { idle, waiting } = this;
    for (; idle.length > 0 && waiting.length > 0; this.lent++)
      waiting.shift()?.resolve(idle.pop() as Worker);
    if (!this.files) return;
    const isCold = waiting.length > 0 && this.lent === 0;
    this.onLoading(isCold ? "starting" : undefined);
    if (isCold) this.startUpTo(1);
    else if (waiting.length > 0) this.growth ??= setTimeout(this.grow, GROW_AFTER_MS);
  }

  private readonly grow = (): void => {
    this.growth = undefined;
    if (this.canGrow) this.startUpTo(this.waiting.length);
  };

  private startUpTo(count: number): void {
    for (; this.files && this.starting < count; this.starting++) {
      startWorker(this.files).then(
        (worker) => (this.starting--, this.idle.push(worker), this.serve()),
        (error) => (this.starting--, this.failToStart(error)),
      );
    }
  }

  private failToStart(error: unknown): void {
    if (this.lent + this.idle.length + this.starting > 0) return void (this.canGrow = false);
    // The files may be to blame.
    this.files = undefined;
    this.refuse(error);
  }

  private async download(stop: AbortSignal): Promise<void> {
    try {
      this.files = await downloadPython(stop, (bytes, total) => this.onLoading({ bytes, total }));
      this.serve();
    } catch (error) {
      if (stop.aborted) return;
      this.refuse(new CannotStart(`Python could not be downloaded: ${(error as Error).message}.`));
    }
  }

  private readonly interrupt = (): void => this.refuse(new Interrupted());

  private refuse(error: unknown): void {
    for (const { reject } of this.waiting.splice(0)) reject(error);
    this.onLoading(undefined);
  }
}
