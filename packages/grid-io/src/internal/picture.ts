// What a problem's picture is made of.
export { BLOCKED, GLYPHS, MOVE, WRAP } from "../picture/glyphs";
export { createHeatScale } from "../picture/heat";
export { assertDrawable, createPicture } from "../picture/picture";
export { BLANK, markAt } from "../picture/scene";
export type { Area, Cell, LegendEntry, Mark, Panel, Scene, Step } from "../picture/scene";
