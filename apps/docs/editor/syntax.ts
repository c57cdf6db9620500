// Walks acorn's trees, and changes their text with each line left where it was.
import type { AnyNode } from "acorn";

const isNode = (value: unknown): value is AnyNode =>
  typeof (value as AnyNode | null)?.type === "string";

export const childrenOf = (node: AnyNode): AnyNode[] => Object.values(node).flat().filter(isNode);

/** Every node that `next` leads to from `root`. A long sum is too deep a tree for recursion. */
export function reach(root: AnyNode, next = childrenOf): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) for (const child of next(node)) nodes.push(child);
  return nodes;
}

/** Positions are always those of the original text. */
export class Edits {
  private readonly characters: string[];

  constructor(source: string) {
    this.characters = source.split("");
  }

  replace(start: number, end: number, text: string): void {
    const { characters } = this;
    for (let at = start; at < end; at++) if (characters[at] !== "\n") characters[at] = "";
    characters[start] = text;
  }

  prepend(start: number, text: string): void {
    this.characters[start] = text + this.characters[start];
  }

  append(end: number, text: string): void {
    this.characters[end - 1] += text;
  }

  toString(): string {
    return this.characters.join("");
  }
}
