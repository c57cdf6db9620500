// What a format's parser is made of, and the limits on its input.
export * from "../limits";
export { readGrid } from "../parse-grid";
export * from "../reader/clean";
export * from "../reader/decode";
export * from "../reader/fail";
export * from "../reader/fields";
export * from "../reader/header";
export * from "../reader/lines";
export type * from "../reader/reader";
export * from "../reader/rows";
export * from "../reader/strict";
export * from "../reader/title";
