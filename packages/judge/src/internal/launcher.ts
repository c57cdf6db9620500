// All that the runner needs of the judge. It loads no problem, and is not public API.
export type { Fault } from "../answer";
export type { Dialogue, Rejection, Run } from "../judging";
export { forOperator, type Note } from "../report/note";
export { Conversation, transcribeBatch } from "../running/conversation";
export * from "../running/launcher";
export * from "../running/tail";
