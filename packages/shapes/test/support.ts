import { findSpace, parseShape, planInputs, shrinkInput } from "../src";

export const range = (length) => Array.from({ length }, (_, index) => index);

/** The error that an action ends with. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

export async function makeInputs(shape, count, seed = 1) {
  const { inputs: planned } = planInputs(
    findSpace(parseShape(shape)),
    seed,
    count,
    async () => true,
  );
  return Promise.all(planned.map(({ create }) => create()));
}

/** Shrinks for as long as the text `matters`. `onOffer` is shown each candidate beside the input. */
export async function shrinkWhile(input, matters, onOffer = () => {}, isSmall = true) {
  const shrinker = {
    input,
    isSmall,
    async offer(candidate) {
      if (candidate) onOffer(candidate, shrinker.input);
      if (!candidate || !matters(candidate.text)) return false;
      shrinker.input = candidate;
      return true;
    },
    async reduce(plan) {
      for (let at = 0; at < plan(shrinker.input).items.length;)
        if (!(await shrinker.offer(plan(shrinker.input).without(at, at + 1)))) at++;
    },
  };
  for (let before; before !== shrinker.input; await shrinkInput(shrinker)) before = shrinker.input;
  return shrinker.input;
}
