// What a problem's picture is made of. This is for the other grid packages, and can change in any release.
export { byDirection, createLine, FAULT, FAULT_INK, LINE_INK, LINE_SAMPLE, START } from "./glyphs";
export type { Glyph } from "./glyphs";
export { createHeatScale } from "./heat";
export { toHtml } from "./html";
export type { Highlight, Passage } from "./passage";
export { assertDrawable, createPicture, sceneOf } from "./picture";
export { fitToGrid, MISSING } from "./printed";
export { BLANK, markAt } from "./scene";
export type { Area, Cell, LegendEntry, Mark, Panel, Scene, Spot, Step } from "./scene";
export { toSvg } from "./svg";
