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

export function openWorkshop(
  workspace: Workspace,
  settings: Pick<Workshop, "megabytes" | "encoding" | "entries">,
): Workshop {
  const runner = new Runner(workspace);
  return { workspace, runner, toolbox: new Toolbox(workspace, runner), ...settings };
}

/** The same workshop with a sandbox, which hides the `secrets`. */
export async function enclose(
  workshop: Workshop,
  secrets: readonly string[],
  wayOut: string,
): Promise<Workshop> {
  const sandbox = await openSandbox(workshop, secrets, wayOut);
  const toolbox = new Toolbox(workshop.workspace, workshop.runner, sandbox);
  return { ...workshop, sandbox, toolbox };
}
