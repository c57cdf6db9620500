// Finding things in a shape's tree, and in an input's.
import type { Block, Fill, Name, Part, Rule, Shape } from "./shape";
import type { Place } from "./shrinking/shrinker";
import type { Term, Values } from "./term";

export const isSize = ({ role }: Name): boolean =>
  role === "side" || role === "length" || role === "repeats";

/** Whether it has one value in a fill. */
export const standsOnce = ({ role, list }: Name): boolean => role !== "measured" && !list;

export const isLoneNumber = ({ role, list }: Name): boolean => role === "number" && !list;

export function namesWhere({ names }: Shape | Block, test: (name: Name) => boolean): string[] {
  return names.filter(test).map(({ name }) => name);
}

/** The terms that say how many cases an input has. */
export const repeatsIn = ({ root }: Shape): Term[] =>
  root.parts.flatMap(({ body, sizes = [] }) => (body ? sizes : []));

export function lookUp({ names }: Shape, wanted: string): Name {
  return names.find(({ name }) => name === wanted) as Name;
}

/** The rules about a list hold in each of its lines, and so say nothing where it has none. */
export const rulesOutsideLists = ({ rules }: Shape): Rule[] => rules.filter(({ list }) => !list);

/** `outer`, and the block's own numbers as `chosen` has them. */
export function valuesOf(block: Block, outer: Values, chosen: Values): Values {
  const values = { ...outer };
  for (const name of namesWhere(block, standsOnce)) values[name] = chosen[name];
  return values;
}

export function contentOf<Content>(part: Part<Content>, { block, contents }: Fill): Content {
  return contents[block.parts.indexOf(part)] as Content;
}

export function withContent<Content>(part: Part<Content>, fill: Fill, content: Content): Fill {
  const contents = fill.block.parts.map((other, at) =>
    other === part ? content : fill.contents[at],
  );
  return { ...fill, contents };
}

const repeatsOf = ({ block }: Fill): Part<Fill[]>[] =>
  block.parts.filter(({ body }) => body) as Part<Fill[]>[];

/** The fills directly inside one. */
export const fillsIn = (fill: Fill): Fill[] =>
  repeatsOf(fill).flatMap((part) => contentOf(part, fill));

/** Where each of those lies. */
export function placesIn(fill: Fill): Place<Fill, Fill>[] {
  return repeatsOf(fill).flatMap((part) =>
    contentOf(part, fill).map((_, at) => ({
      get: (outer) => contentOf(part, outer)[at],
      put(outer, inner) {
        const fills = contentOf(part, outer).map((old, index) => (index === at ? inner : old));
        return withContent(part, outer, fills);
      },
    })),
  );
}

/** A fill and all that are inside it, outermost first. */
export function everyFill(fill: Fill): Fill[] {
  return [fill].concat(fillsIn(fill).flatMap(everyFill));
}

/** An input's test cases, which are the fills of its innermost block. */
export function casesOf(fill: Fill): Fill[] {
  return repeatsOf(fill).length === 0 ? [fill] : fillsIn(fill).flatMap(casesOf);
}

export function writeFill({ block, values, contents }: Fill): string {
  return block.parts.map((part, at) => part.write(contents[at], values)).join("");
}
