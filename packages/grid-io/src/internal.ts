// What the other grid packages share. This is not public API: it can change in any release, which
// is safe because they depend on this package at one exact version.
export * from "./arguments";
export * from "./ascii";
export * from "./escape";
export * from "./geometry";
export * from "./limits";
export * from "./random";
export * from "./reader/header";
export * from "./reader/letter-rows";
export * from "./reader/strict";
export { gridToBytes } from "./grid";
export { readGrid } from "./parse-grid";
export { Reader } from "./reader/reader";
export type { Size } from "./types";
export { BLOCKED, GLYPHS, MOVE, WRAP } from "./picture/glyphs";
export { createHeatScale } from "./picture/heat";
export { assertDrawable, createPicture } from "./picture/picture";
export { BLANK, markAt } from "./picture/scene";
export type { Area, Cell, LegendEntry, Mark, Panel, Scene, Step } from "./picture/scene";
