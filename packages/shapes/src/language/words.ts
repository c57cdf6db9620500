// `s,t chars a..z`: these names, on a line or in a list, are words.
import { readAlphabet } from "../alphabet";
import { named, ONE } from "../term";
import type { Kind } from "./builder";
import { NAME } from "./read-terms";

export const words: Kind = {
  find: (text) => text.search(/^[A-Za-z]\w*(?:\s*,\s*[A-Za-z]\w*)*\s+chars\b/),
  parse(statement, builder) {
    const places = new Map<string, number>();
    do {
      const from = statement.skipBlanks();
      const name = statement.expect(NAME, "a name");
      if (builder.words.has(name) || places.has(name))
        statement.reject("a name that is not a word yet", from);
      places.set(name, from);
    } while (statement.take(/,/));
    const alphabet = readAlphabet(statement, builder);
    for (const name of places.keys()) builder.words.set(name, alphabet);
    builder.later(() => {
      for (const [name, from] of places) {
        const length =
          builder.findName(name)?.name ??
          statement.reject(
            "a name from a line or a list, or two sizes, as in n x m; between them, x needs blanks around it",
            from,
          );
        builder.order("a word is never empty", ONE, named(length));
        if (!builder.measuredWords.has(length))
          builder.order(
            `${name} has one symbol, as no rule mentions ${length}`,
            named(length),
            ONE,
          );
      }
    });
  },
};
