// Starts a program under bubblewrap, where it reaches nothing but what its view shows.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { describeError, Trouble } from "../errors";
import type { Streams } from "../processes/pipes";
import { countBytes } from "../processes/quota";
import { limitsFor, type Request, type Started } from "../processes/start";
import { type Mounts, type Sight, WORKING_FOLDER } from "./mounts";
import { FILTER, INFO, LONGEST_SAID, Warden, WARDEN_SCRIPT } from "./warden";

export interface View extends Sight {
  readonly sandbox: Sandbox;
  /** The folders to put on the `PATH`, before the system's. */
  readonly path?: readonly string[];
  readonly variables?: Readonly<Record<string, string>>;
}

/** The kernel does not limit root's processes, and root owns the devices. So root's programs run as others. */
const IS_ROOT = process.getuid?.() === 0;
/** No distribution gives out these ids, and even a container has them. */
const SPARE_USERS = { first: 60_578, count: 600 };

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

/** Closes the streams of a sandbox that did not start, and gives what bubblewrap said there. */
async function readComplaint({ stdin, stdout, stderr }: Streams): Promise<string> {
  let said = "";
  stdin?.destroy();
  stdout.listen(() => {});
  stderr.listen((chunk) => (said += chunk));
  await Promise.all([stdout.close(), stderr.close()]);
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
    const warden = new Warden(child);
    const cell = await warden.whenReady(request.ending).catch(async (error) => {
      warden.giveUp();
      const complaint = await readComplaint(streams);
      throw new NotStarted(describeError(error).trim() || complaint);
    });
    const exit = warden.release();
    const countAll = (): number => cell.countBytes() + (view.writes ? countBytes(view.writes) : 0);
    return { streams, exit, family: cell, countBytes: countAll, close: () => cell.close() };
  }

  private spawn({ words, env, allowance, connection, lane }: Request, view: View): ChildProcess {
    const args = [
      ...[...ISOLATION, ...this.mounts.wordsFor(view), "--"],
      ...(IS_ROOT ? becomeAnother(lane.number) : []),
      ...["/bin/sh", "-c", WARDEN_SCRIPT, "sh", ...limitsFor(allowance), ...words],
    ];
    const filter = openSync(this.filterFile, "r");
    try {
      const stdio = [...connection.open(), "pipe" as const, "pipe" as const, filter];
      return spawn(this.bwrap, args, { stdio, env: environmentFor(view, env), detached: true });
    } finally {
      closeSync(filter);
    }
  }
}
