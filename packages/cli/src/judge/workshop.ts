import { note } from "../io/output";
import type { JudgeFlags } from "./flags";
import { Runner } from "./processes/runner";
import { openSandbox } from "./sandbox";
import type { Sandbox } from "./sandbox/sandbox";
import { Toolbox } from "./sources/toolbox";
import type { Workspace } from "./workspace";

/** Where programs are built and run, and what the flags ask of all of them. */
export interface Workshop {
  readonly workspace: Workspace;
  readonly runner: Runner;
  readonly toolbox: Toolbox;
  /** Set if its programs are built and run there. */
  readonly sandbox?: Sandbox;
  readonly megabytes: number;
  readonly encoding?: string;
  /** The values of `--entry`. */
  readonly entries: readonly string[];
}

export function openWorkshop(workspace: Workspace, flags: JudgeFlags): Workshop {
  const runner = new Runner(workspace);
  const toolbox = new Toolbox(workspace, runner);
  const { memoryLimit: megabytes, encoding, entry: entries = [] } = flags;
  return { workspace, runner, toolbox, megabytes, encoding, entries };
}

/** The same workshop with a sandbox, if the flags ask for one. It hides the `secrets` and the flags' paths. */
export async function enclose(
  workshop: Workshop,
  { sandbox: isAsked, tests = [], out = "" }: JudgeFlags,
  secrets: readonly string[],
  wayOut: string,
): Promise<Workshop> {
  if (!isAsked) return workshop;
  const sandbox = await openSandbox(workshop, [...secrets, ...tests, out], wayOut);
  if (process.env.PYTHONPATH)
    note(
      "PYTHONPATH does not reach the sandbox; put its modules in a virtual environment, and name that in PYTHON",
    );
  return {
    ...workshop,
    sandbox,
    toolbox: new Toolbox(workshop.workspace, workshop.runner, sandbox),
  };
}
