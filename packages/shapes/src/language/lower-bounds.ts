// The lower bounds that a shape leaves out.
import { findBounds } from "../bounds";
import { namesWhere, rulesOutsideLists, standsOnce } from "../fill";
import { constant, named, ONE } from "../term";
import { min } from "../whole";
import type { Builder } from "./builder";

/** A number is at least 1, unless a rule limits it from below and that leads to a least value. */
export function addLowerBounds(builder: Builder): void {
  const { shape, limited } = builder;
  const limit = (name: string): void =>
    builder.order(`${name} >= 1, as no rule limits it from below`, ONE, named(name));
  const numbers = namesWhere(shape, ({ role }) => role !== "measured");
  for (const name of numbers) if (!limited.has(name)) limit(name);
  for (const name of numbers)
    if (findBounds(shape.names, shape.rules).least[name] === -Infinity) limit(name);
}

/** In `h; n; n lines r; r <= h`, only the lines keep h from being negative, and there may be none. */
export function keepBoundsWithoutLines(builder: Builder): void {
  const { shape, limited } = builder;
  const { least } = findBounds(shape.names, shape.rules);
  const limit = (name: string): void => {
    const bound = min(1, least[name]);
    const text = `${name} >= ${bound}, as no rule outside a list limits it from below`;
    builder.order(text, constant(bound), named(name));
  };
  const numbers = namesWhere(shape, standsOnce).filter((name) => limited.has(name));
  for (const name of numbers) if (!limited.get(name)?.isAlways) limit(name);
  for (const name of numbers)
    if (findBounds(shape.names, rulesOutsideLists(shape)).least[name] === -Infinity) limit(name);
}
