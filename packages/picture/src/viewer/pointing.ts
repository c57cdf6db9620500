// Turns the mouse, a finger and the keyboard into cells.
import type { Direction, Position } from "@grid/grid-io";
import { isInside, neighborOf, samePosition } from "@grid/grid-io/internal/geometry";
import { isInArea } from "../scene";
import { isShortcut } from "./dom";
import type { Pane } from "./pane";

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowLeft: "L",
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowRight: "R",
};

export interface Pointing {
  /** Whether a finger that moves draws, as a mouse does. Otherwise it scrolls, and a tap picks. */
  fingerDraws(): boolean;
  /** A pointer has been captured, and will draw until it is released. */
  grab(): void;
  stroke(cells: Position[], isDrag: boolean): void;
  type(cell: Position, key: string, continues: boolean): void;
  moveCursor(cell: Position): void;
}

/** The cells after `from` on the straightest way to `to`, each beside the one before. */
export function cellsBetween(from: Position, to: Position): Position[] {
  const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const cells: Position[] = [];
  for (let down = 0, across = 0; down < rows || across < cols;) {
    if ((across + 0.5) * rows < (down + 0.5) * cols) across++;
    else down++;
    cells.push({
      row: from.row + down * Math.sign(to.row - from.row),
      col: from.col + across * Math.sign(to.col - from.col),
    });
  }
  return cells;
}

export function listen(pane: Pane, pointing: Pointing): void {
  const { surface } = pane;
  let last: Position | undefined;
  let isTap = false;
  /** The cursor as it was last typed on. Any move makes a new one, even to the same cell. */
  let typedOn: Position | undefined;

  const stroke = (crossed: Position[], isDrag: boolean): void => {
    const area = pane.area();
    const cells = crossed.filter((cell) => isInArea(cell, area));
    if (cells.length === 0) return;
    pane.cursor = cells[cells.length - 1];
    pointing.stroke(cells, isDrag);
  };

  surface.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    isTap = event.pointerType === "touch" && !pointing.fingerDraws();
    if (isTap) return;
    pane.window.focus({ preventScroll: true });
    surface.setPointerCapture(event.pointerId);
    pointing.grab();
    last = pane.cellUnder(event);
    stroke([last], false);
  };
  surface.onpointermove = (event) => {
    const cell = pane.cellUnder(event);
    if (!last || !event.isPrimary || samePosition(last, cell)) return;
    const crossed = cellsBetween(last, cell);
    last = cell;
    stroke(crossed, true);
  };
  surface.onpointerup = surface.onpointercancel = () => (last = undefined);
  surface.onclick = (event) => isTap && stroke([pane.cellUnder(event)], false);

  pane.window.onblur = () => (typedOn = undefined);
  pane.window.onkeydown = (event) => {
    if (isShortcut(event)) typedOn = undefined;
    if (isShortcut(event) || event.defaultPrevented) return;
    const direction = ARROW_KEYS[event.key];
    if (direction) {
      const next = neighborOf(pane.cursor, direction);
      if (isInside(next, pane.panel)) pointing.moveCursor(next);
    } else if (event.key === " " || event.key === "Enter") {
      stroke([pane.cursor], false);
    } else if (event.key.length === 1) {
      pointing.type(pane.cursor, event.key.toUpperCase(), typedOn === pane.cursor);
      typedOn = pane.cursor;
    } else {
      return;
    }
    event.preventDefault();
  };
}
