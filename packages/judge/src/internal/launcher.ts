// What it takes to start a solution, in the runner or the site. It loads no problem, and is not public API.
export type { Fault } from "../answer";
export type { Dialogue, Rejection, Run } from "../judging";
export { forOperator, type Note } from "../report/note";
export { Conversation, transcribeBatch } from "../running/conversation";
export {
  checkExitCode,
  checkOutputSize,
  DEFAULT_MEGABYTES,
  IDLE,
  Interrupted,
  type Launcher,
  type Limits,
  MEGABYTE,
  outputMegabytes,
  threw,
  tooSlow,
} from "../running/launcher";
export { concat, STDERR_TAIL, Tail } from "../running/tail";
