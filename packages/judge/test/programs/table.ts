export const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** Programs by name: `create(name)` for each of the names. */
export function tabulate(names, create) {
  return Object.fromEntries(names.map((name) => [name, create(name)]));
}

/** As a language that checks its bounds would. */
export function checkIndex(index, length) {
  if (index >= length) throw new RangeError(`index ${index} is out of bounds`);
}
