// A process that starts one run after another: runtime/parent.py, or spawner.ts. On descriptor 3 it
// says `ready`, and for each request `started PID`, then `ended STATUS SECONDS`. A negative status is a signal.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { MEGABYTE } from "@grid/judge/internal/launcher";
import { Trouble } from "../errors";
import { nameSignal } from "./platform";
import { bytesIn, readProc } from "./proc";
import { killProcess } from "./process-group";
import { type Exit, type Request, spawnLimited, type Started, watchGroup } from "./start";

/** A parent that is told to end is killed after this long. */
const GRACE_MS = 500;
const DIED = "the process that starts the program's runs was ended, so there is no verdict";

export class Parent {
  /** How many more runs it may serve. */
  runsLeft = Infinity;
  /** What it holds, of which a forked child is seen to hold only a part. */
  megabytes = 0;
  /** Its own measure of its last run, with any start that it spared it. */
  lastSeconds = 0;
  private readonly channel: Duplex;
  private readonly lines: AsyncIterator<string>;
  private readonly exited: Promise<unknown>;

  private constructor(private readonly process: ChildProcess) {
    this.channel = (process.stdio[3] as Duplex).on("error", () => {});
    this.lines = createInterface({ input: this.channel })[Symbol.asyncIterator]();
    this.exited = once(process, "exit");
    process.stderr?.resume();
  }

  /** Like a run's, its standard input and output can seek and its standard error cannot. */
  static async spawn(
    request: Pick<Request, "words" | "env" | "cwd" | "allowance">,
    folder: string,
  ): Promise<Parent> {
    return new Parent(await spawnLimited(request, folder, ["ignore", "ignore", "pipe", "pipe"]));
  }

  /** False if it has ended instead, as it does for a program that it cannot serve. */
  async isReady(): Promise<boolean> {
    const [said] = await this.hear();
    this.megabytes = bytesIn(readProc(`${this.process.pid}`, "status"), "VmRSS") / MEGABYTE;
    return said === "ready";
  }

  /** The request's words are only those that the run adds to the parent's. */
  async start(request: Request): Promise<Started> {
    const folder = request.lane.scratch.open();
    const { cwd = folder, connection, words } = request;
    this.channel.write([cwd, folder, ...connection.paths, ...words].join("\0"));
    const [said, pid] = await this.hear();
    if (said !== "started") throw new Trouble(DIED);
    return watchGroup({ pid: Number(pid), exit: this.hearExit() }, request);
  }

  /** It first waits for a run that is being killed, so that none is left for the system to collect. */
  async close(): Promise<void> {
    this.channel.end();
    const timer = setTimeout(() => killProcess(-Number(this.process.pid)), GRACE_MS);
    await this.exited;
    clearTimeout(timer);
    // A process that got away may hold its standard error.
    this.process.stderr?.destroy();
  }

  private async hear(): Promise<string[]> {
    const line = await this.lines.next().catch(() => undefined);
    return line?.value?.split(" ") ?? [];
  }

  private async hearExit(): Promise<Exit> {
    const [said, ending, seconds] = await this.hear();
    if (said !== "ended") return { code: 0, signal: null, trouble: DIED };
    this.lastSeconds = Number(seconds);
    const code = Number(ending);
    return { code, signal: code < 0 ? (nameSignal(-code) ?? `${-code}`) : null };
  }
}
