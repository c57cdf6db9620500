// Makes a program show the worker whatever it catches, so that no stack overflow goes unseen.
import type { Program } from "acorn";
import { CAUGHT } from "./protocol";
import { type Edits, reach } from "./syntax";

const [ERROR, PENDING] = [`${CAUGHT}Error`, `${CAUGHT}Pending`];

/**
 * The call comes first in each `catch` and `finally`. If the stack is too full even for that, the
 * new overflow skips the program's handler and goes on to the next one out.
 */
export function watchCatches(program: Program, edits: Edits): void {
  for (const node of reach(program)) {
    if (node.type !== "TryStatement") continue;
    const { block, handler, finalizer } = node;
    if (handler) {
      // Throwing it again suits any parameter: a name, a pattern or none.
      edits.prepend(handler.start, `catch(${ERROR}){${CAUGHT}(${ERROR});try{throw ${ERROR}}`);
      edits.append(handler.end, finalizer ? "}}" : "}");
    }
    // A `finally` drops an error if it returns or exits.
    if (finalizer) {
      edits.prepend(node.start, `{let ${PENDING};${handler ? "try{" : ""}`);
      edits.append((handler ?? block).end, `catch(${ERROR}){throw ${PENDING}=${ERROR}}`);
      edits.append(finalizer.start + 1, `${CAUGHT}(${PENDING});`);
      edits.append(finalizer.end, "}");
    }
  }
}
