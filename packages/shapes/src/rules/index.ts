// The kinds of rule. A new one is a file here that exports a `Kind`, and a line in this list.
export { at } from "./at";
export { border } from "./border";
export { comparison } from "./comparison";
export { distinct } from "./distinct";
export { graph } from "./graph";
export { region } from "./region";
export { sorted } from "./sorted";
