// The shell that runs inside a sandbox, and the judge's end of the channel to it.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { availableParallelism } from "node:os";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { nameSignal } from "../processes/platform";
import { killProcess } from "../processes/process-group";
import { type Exit, SET_LIMITS } from "../processes/start";
import { Cell } from "./cell";

/** Threads count too, and a compiler starts some for each core. */
const MOST_PROCESSES = 256 + 4 * availableParallelism();
const MOST_OPEN_FILES = 512;

/** The descriptors that bubblewrap gets after the standard three. */
const CHANNEL = 3;
export const [INFO, FILTER] = [4, 5];
const [READY, ENDED] = ["ready\n", "ended\n"];
export const LONGEST_SAID = 1000;

/**
 * The program waits for a word from the judge, so setting up is never its time or its
 * fault. The shell stays, since only its complaint tells a death by signal from an exit with 139.
 */
export const WARDEN_SCRIPT = `${SET_LIMITS}
ulimit -H -f "$2" && ulimit -c 0 && ulimit -n ${MOST_OPEN_FILES} || exit
ulimit -u ${MOST_PROCESSES} 2>/dev/null || ulimit -p ${MOST_PROCESSES} || exit
shift 2; export LANG=C.UTF-8
closed() { echo "its user may not use $1" >&2; exit 1; }
[ -x "$1" ] || closed "$1"
for word; do [ -r "$word" ] || [ ! -e "$word" ] || closed "$word"; done
exec 4>&2 2>&${CHANNEL}
(echo ready >&${CHANNEL}; read go <&${CHANNEL} && exec "$@" 2>&4 ${CHANNEL}>&- 4>&-)
set $?; echo ended >&${CHANNEL}; exit $1`;

/** A shell does not complain of SIGINT or SIGPIPE, so those stay the exit codes 130 and 141. */
function readExit(code: number, said: string): Exit {
  const signal = nameSignal(code - 128);
  const isSignal = signal && said !== READY + ENDED;
  return { code, signal: isSignal ? signal : null };
}

export class Warden {
  private said = "";
  private readonly channel: Socket;
  private readonly closed: Promise<void>;
  private readonly exited: Promise<unknown>;

  constructor(private readonly bwrap: ChildProcess) {
    this.channel = bwrap.stdio[CHANNEL] as Socket;
    this.channel.on("data", (chunk) => (this.said = (this.said + chunk).slice(0, LONGEST_SAID)));
    this.channel.on("error", () => {});
    this.closed = new Promise((resolve) => this.channel.once("close", resolve));
    this.exited = once(bwrap, "exit");
  }

  /** Throws what the shell said, unless that is that the program is ready. */
  async whenReady(ending: AbortSignal): Promise<Cell> {
    ending.addEventListener("abort", this.giveUp);
    const spoke = new Promise((resolve) => this.channel.once("data", resolve));
    const info = text(this.bwrap.stdio[INFO] as Readable);
    const [facts] = await Promise.all([info, Promise.race([spoke, this.closed])]);
    ending.removeEventListener("abort", this.giveUp);
    if (this.said !== READY) throw new Error(this.said);
    return new Cell(JSON.parse(facts)["child-pid"]);
  }

  /** Lets the program begin, and tells how it ends. */
  async release(): Promise<Exit> {
    this.channel.write("\n");
    await Promise.all([this.exited, this.closed]);
    const [code, signal] = [Number(this.bwrap.exitCode), this.bwrap.signalCode];
    // Nothing inside can signal bubblewrap itself.
    if (signal)
      return { code, signal, trouble: `the sandbox was ended from outside, by ${signal}` };
    return readExit(code, this.said);
  }

  readonly giveUp = (): void => {
    const { exitCode, signalCode, pid } = this.bwrap;
    this.channel.destroy();
    if (exitCode === null && signalCode === null) killProcess(-Number(pid));
  };
}
