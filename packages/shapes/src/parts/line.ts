// `n m k`: a line of numbers. They are all named, so it has no content of its own.
import type { Kind } from "../language/builder";
import { readNamed } from "../read";
import type { Part, Shape } from "../shape";

function createLine(shape: Shape, names: readonly string[]): Part<null> {
  return {
    weigh: () => names.length,
    read(reader, values) {
      readNamed(reader, shape, names, values);
      return null;
    },
    write: (_, values) => `${names.map((name) => values[name]).join(" ")}\n`,
    make: () => null,
    cut: () => null,
  };
}

export const line: Kind = {
  // It has no keyword, so it takes what no other kind does.
  find: () => Infinity,
  parse: (statement, builder) =>
    builder.addPart(createLine(builder.shape, builder.declareNumbers(statement))),
};
