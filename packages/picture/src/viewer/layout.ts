// Shares the screen out, so that the panels, the controls and the sentence all fit on it at once.
import type { Scene } from "../scene";
import { clamp } from "./dom";
import { FRAME } from "./pane";

// In pixels.
const GAP = 12;
const NARROWEST_PANEL = 270;
const FOLDED_HEIGHT = 30;
const LOWEST_WINDOW = 96;
const LARGEST_FITTED_CELL = 56;
const LARGEST_CELL = 96;
const ZOOM_FACTOR = 1.5;

export interface Layout {
  readonly columns: number;
  /** Whether only the first panel and one other are open. */
  readonly folds: boolean;
  /** The most that one window may take. */
  readonly room: { width: number; height: number };
  /** The side of a cell, for each panel. */
  readonly pixels: number[];
  /** The zoom at which every grid is seen whole, and the closest one. */
  readonly zooms: [number, number];
}

export function layOutPanels(scene: Scene, width: number, height: number, zoom: number): Layout {
  const { panels } = scene;
  const columns = clamp(Math.floor((width + GAP) / (NARROWEST_PANEL + GAP)), 1, panels.length);
  const folds = columns === 1 && panels.length > 2;
  const rows = folds ? 2 : Math.ceil(panels.length / columns);
  const shared = height - (folds ? (panels.length - 2) * FOLDED_HEIGHT : 0);
  const room = {
    width: Math.floor((width + GAP) / columns - GAP - FRAME.width),
    height: Math.max(LOWEST_WINDOW, Math.floor(shared / rows - FRAME.height)),
  };

  const sizes = panels.map((panel) => {
    const group = scene.pansApart ? [panel] : panels;
    const fits = group.flatMap(({ rows, cols }) => [room.width / cols, room.height / rows]);
    const whole = Math.min(LARGEST_FITTED_CELL, ...fits);
    const readable = Math.max(24, ...group.map(({ labelLength = 1 }) => 9 * labelLength + 4));
    return { whole, usual: Math.max(readable, whole) };
  });
  const zoomFor = (ratio: number): number => Math.log(ratio) / Math.log(ZOOM_FACTOR);
  const zooms: Layout["zooms"] = [
    Math.floor(Math.min(...sizes.map(({ whole, usual }) => zoomFor(whole / usual)))),
    Math.floor(Math.max(...sizes.map(({ usual }) => zoomFor(LARGEST_CELL / usual)))),
  ];
  const pixels = sizes.map(({ whole, usual }) => {
    const side = clamp(usual * ZOOM_FACTOR ** zoom, whole, LARGEST_CELL);
    // Whole pixels keep the lines sharp, where there are enough to spare.
    return side > 8 ? Math.floor(side) : side;
  });
  return { columns, folds, room, pixels, zooms };
}
