// Shrinks the words in one column of a list.
import type { Alphabet } from "../table";
import { codesOf, resizeWord, simplifyWord } from "../words";
import { focus, type Shrinker } from "./shrinker";

export async function shrinkWords(
  shrinker: Shrinker<readonly string[]>,
  alphabet: Alphabet,
): Promise<void> {
  // What they have in common first goes from all at once, in case it matters that they are alike.
  for (const symbol of new Set(shrinker.input[0]))
    await shrinker.offer(shrinker.input.map((word) => word.replace(symbol, "")));
  for (const row of shrinker.input.keys()) {
    const word = focus<readonly string[], string>(shrinker, {
      get: (words) => words[row],
      put: (words, text) => words.map((old, at) => (at === row ? text : old)),
    });
    await word.reduce((text) => {
      const items = Int32Array.from(codesOf(text));
      return {
        items,
        without: (from, to) => resizeWord(text, items.length - (to - from), from, alphabet),
      };
    });
    await simplifyWord(word, alphabet);
  }
}
