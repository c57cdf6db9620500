// The kinds of part. A new one is a file here that exports a `Kind`, and a line in this list.
export { cases } from "./cases";
export { grid } from "./grid";
export { line } from "./line";
export { list } from "./list";
