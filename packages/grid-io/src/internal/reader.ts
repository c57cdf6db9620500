// What a format's parser is made of, and the limits on its input.
export * from "../limits";
export { readGrid } from "../parse-grid";
export * from "../reader/header";
export * from "../reader/letter-rows";
export { Reader } from "../reader/reader";
export * from "../reader/strict";
