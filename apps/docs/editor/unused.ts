// Finds what a file takes from a module and never uses, such as the `const { count } =
// require("console")` that an editor adds unasked. It does not matter if the browser lacks that.
import type { AnyNode, Identifier, Program } from "acorn";
import { ANY_MEMBER } from "./protocol";
import { childrenOf, type Edits, reach } from "./syntax";

/** The parts of a node that declare names, if it is a declaration or a pattern. */
function targetsOf(node: AnyNode): AnyNode[] {
  if (node.type === "VariableDeclaration") return node.declarations.map(({ id }) => id);
  if (node.type === "FunctionDeclaration") return node.id ? [node.id] : [];
  if (node.type === "AssignmentPattern") return [node.left];
  if (node.type === "Property") return [node.value];
  return /Pattern$|^RestElement$/.test(node.type) ? childrenOf(node) : [];
}

/** What declares names for the whole of a node. To miss one only makes a name seem used. */
function declarationsOf(node: AnyNode): AnyNode[] {
  if ("params" in node) return node.params;
  const isScope = /^(Block|For|ForIn|ForOf)Statement$/.test(node.type);
  return isScope ? childrenOf(node).filter(({ type }) => type.endsWith("Declaration")) : [];
}

function isUsed(program: Program, binding: Identifier): boolean {
  const hasName = (node: AnyNode): boolean =>
    node.type === "Identifier" && node.name === binding.name;
  const mentions = reach(program, (node) => {
    const isHidden = declarationsOf(node).some((it) => reach(it, targetsOf).some(hasName));
    if (isHidden || node.type === "ImportDeclaration") return [];
    if (node.type === "MemberExpression" && !node.computed) return [node.object];
    if (node.type === "Property" && !node.computed) return [node.value];
    return childrenOf(node);
  });
  return mentions.some(
    (node) =>
      node.type === "Identifier" &&
      // `eval` can reach any name.
      (node.name === "eval" || (hasName(node) && node.start !== binding.start)),
  );
}

export const isUnused = (program: Program, node: AnyNode): node is Identifier =>
  node.type === "Identifier" && !isUsed(program, node);

const isRequire = (node?: AnyNode | null): boolean =>
  node?.type === "CallExpression" &&
  node.callee.type === "Identifier" &&
  node.callee.name === "require";

export function skipUnusedRequires(program: Program, edits: Edits): void {
  const declarators = program.body.flatMap((node) =>
    node.type === "VariableDeclaration" ? node.declarations : [],
  );
  for (const { id, init } of declarators) {
    if (init?.type === "MemberExpression" && !init.computed && isRequire(init.object)) {
      if (isUnused(program, id)) edits.replace(init.property.start, init.property.end, ANY_MEMBER);
    } else if (id.type === "ObjectPattern" && isRequire(init)) {
      for (const part of id.properties)
        if (part.type === "Property" && !part.computed && isUnused(program, part.value))
          edits.replace(part.start, part.end, `${ANY_MEMBER}: ${part.value.name}`);
    }
  }
}
