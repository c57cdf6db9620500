// What comes from a link or from storage is checked, field by field, before it becomes state.
export type Check = (value: unknown) => boolean;
export type Checks<State> = Record<keyof State, Check>;

export const isText: Check = (value) => typeof value === "string";
export const isFlag: Check = (value) => typeof value === "boolean";
export const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0;

export function isOneOf(...choices: unknown[]): Check {
  return (value) => choices.includes(value);
}

export function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

export function isListOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

export function hasShape(shape: Record<string, Check>): Check {
  return (value) =>
    Object(value) === value &&
    Object.entries(shape).every(([field, check]) => check(Reflect.get(value as object, field)));
}

export const isPosition = hasShape({ row: isCount, col: isCount });

/** Gives the known fields that are there. Throws if one is bad. */
export function readFields<State>(
  stored: Record<string, unknown>,
  checks: Checks<State>,
): Partial<State> {
  const fields = Object.entries<Check>(checks).filter(([field]) => field in stored);
  for (const [field, check] of fields) if (!check(stored[field])) throw new Error(`bad ${field}`);
  return Object.fromEntries(fields.map(([field]) => [field, stored[field]])) as Partial<State>;
}
