// Starts a program under bubblewrap, where it reaches nothing but what its view shows.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Socket } from "node:net";
import { availableParallelism, constants } from "node:os";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { describeError, Trouble } from "../errors";
import type { Outlet } from "../processes/outlets";
import { killProcess } from "../processes/process-group";
import { countBytes } from "../processes/quota";
import { type Exit, limitsFor, type Request, SET_LIMITS, type Started } from "../processes/start";
import { Cell } from "./cell";
import { type Mounts, type Sight, WORKING_FOLDER } from "./mounts";

export interface View extends Sight {
  readonly sandbox: Sandbox;
  /** The folders to put on the `PATH`, before the system's. */
  readonly path?: readonly string[];
  readonly variables?: Readonly<Record<string, string>>;
}

/** Threads count too, and a compiler starts some for each core. */
const MOST_PROCESSES = 256 + 4 * availableParallelism();
const MOST_OPEN_FILES = 512;

/** The kernel does not limit root's processes, and root owns the devices. So root's programs run as others. */
const IS_ROOT = process.getuid?.() === 0;
/** No distribution gives out these ids, and even a container has them. */
const SPARE_USERS = { first: 60_578, count: 600 };

/** The descriptors that bubblewrap gets after the standard three. */
const [CHANNEL, INFO, FILTER] = [3, 4, 5];
const [READY, ENDED] = ["ready\n", "ended\n"];
const LONGEST_SAID = 1000;

/**
 * Runs inside. The program waits for a word from the judge, so setting up is never its time or its
 * fault. The shell stays, since only its complaint tells a death by signal from an exit with 139.
 */
const WARDEN = `${SET_LIMITS}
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
  const [signal] = Object.entries(constants.signals).find(([, id]) => id === code - 128) ?? [];
  const isSignal = signal && said !== READY + ENDED;
  return { code, signal: isSignal ? signal : null };
}

/** Runs that are under way at once must differ, since the limit on processes is for each user. */
function becomeAnother(lane: number): string[] {
  const id = SPARE_USERS.first + ((process.pid + lane) % SPARE_USERS.count);
  return ["setpriv", `--reuid=${id}`, `--regid=${id}`, "--clear-groups", "--inh-caps=-all"];
}

const ISOLATION = [
  ...["ipc", "pid", "net", "uts", "cgroup-try"].map((part) => `--unshare-${part}`),
  ...["--die-with-parent", "--new-session", "--hostname", "sandbox", "--cap-drop", "ALL"],
  ...(IS_ROOT ? ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] : ["--unshare-user"]),
  ...["--info-fd", `${INFO}`, "--seccomp", `${FILTER}`],
];

/** Bubblewrap gets no more than this either, since a program can read its environment too. */
function environmentFor({ path = [], variables }: View, own: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const PATH = [...new Set([...path, "/usr/local/bin", "/usr/bin", "/bin"])].join(":");
  const folder = WORKING_FOLDER;
  return {
    PATH,
    USER: "sandbox",
    HOME: folder,
    TMPDIR: folder,
    ...variables,
    ...own,
  };
}

export class NotStarted extends Trouble {
  constructor(readonly reason: string) {
    super(`the sandbox did not start: ${reason}`);
  }
}

async function readComplaint(stderr: Outlet): Promise<string> {
  let said = "";
  stderr.listen((chunk) => (said += chunk));
  await stderr.close();
  return said.replace(/\s+/g, " ").trim().slice(0, LONGEST_SAID) || "bwrap ended without a word";
}

export class Sandbox {
  constructor(
    private readonly bwrap: string,
    private readonly filterFile: string,
    readonly mounts: Mounts,
  ) {}

  /** Throws `NotStarted` unless the program itself was reached. */
  async start(request: Request, view: View): Promise<Started> {
    const child = this.spawn(request, view);
    const streams = request.connection.attach(child);
    await once(child, "spawn").catch((error) => {
      throw new NotStarted(describeError(error));
    });
    const [channel, info] = [child.stdio[CHANNEL] as Socket, child.stdio[INFO] as Readable];
    let said = "";
    channel.on("data", (chunk) => (said = (said + chunk).slice(0, LONGEST_SAID)));
    channel.on("error", () => {});
    const closed = new Promise<void>((resolve) => channel.once("close", resolve));
    const exited = once(child, "exit");
    const giveUp = (): void => {
      channel.destroy();
      if (child.exitCode === null && child.signalCode === null) killProcess(-Number(child.pid));
    };

    request.ending.addEventListener("abort", giveUp);
    const spoke = new Promise((resolve) => channel.once("data", resolve));
    const [facts] = await Promise.all([text(info), Promise.race([spoke, closed])]);
    request.ending.removeEventListener("abort", giveUp);
    let cell: Cell;
    try {
      if (said !== READY) throw new Error(said);
      cell = new Cell(JSON.parse(facts)["child-pid"]);
    } catch (error) {
      giveUp();
      streams.stdin?.destroy();
      streams.stdout.listen(() => {});
      const [complaint] = await Promise.all([
        readComplaint(streams.stderr),
        streams.stdout.close(),
      ]);
      throw new NotStarted(describeError(error).trim() || complaint);
    }
    channel.write("\n");

    const exit = Promise.all([exited, closed]).then(([[code, signal]]) =>
      // Nothing inside can signal bubblewrap itself.
      signal ? { code, signal, isFromOutside: true } : readExit(code, said),
    );
    const countAll = (): number => cell.countBytes() + (view.writes ? countBytes(view.writes) : 0);
    return { child, streams, exit, family: cell, countBytes: countAll, close: () => cell.close() };
  }

  private spawn({ words, env, allowance, connection, lane }: Request, view: View): ChildProcess {
    const args = [
      ...[...ISOLATION, ...this.mounts.wordsFor(view), "--"],
      ...(IS_ROOT ? becomeAnother(lane.number) : []),
      ...["/bin/sh", "-c", WARDEN, "sh", ...limitsFor(allowance), ...words],
    ];
    const filter = openSync(this.filterFile, "r");
    try {
      const stdio = [...connection.stdio, "pipe" as const, "pipe" as const, filter];
      return spawn(this.bwrap, args, { stdio, env: environmentFor(view, env), detached: true });
    } finally {
      closeSync(filter);
    }
  }
}
