// One panel, seen through a window that scrolls, with its row and column numbers outside it.
import type { Position } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { type Area, isInArea, type Panel, type Step } from "../scene";
import { clamp, div, element, setText } from "./dom";
import { Sheet } from "./sheet";

/** The room that the title and the numbers take, in pixels. viewer.css agrees. */
export const FRAME = { width: 28, height: 44 };

export class Pane {
  readonly heading = element("button", { type: "button" });
  /** The step's cell or row. */
  readonly current = div("current");
  private readonly cursorBox = div("cursor");
  private readonly sheet = new Sheet();
  /** As large as the whole grid, though only what is in view is drawn on it. */
  readonly surface = div("surface", this.sheet.root, this.current, this.cursorBox);
  readonly window = element("div", { className: "cells", tabIndex: 0, role: "application" });
  readonly across = element("div", { className: "axis across", ariaHidden: "true" });
  private readonly down = element("div", { className: "axis down", ariaHidden: "true" });
  readonly root = element("figure", {}, element("figcaption", {}, this.heading));

  /** The cell that the keyboard acts on. */
  cursor: Position = { row: 0, col: 0 };
  private pixels = 1;
  /** Where this class last scrolled to, to tell that from the reader's scrolling. */
  private scrolled = "";

  constructor(public panel: Panel) {
    this.window.append(this.surface);
    this.root.append(this.across, this.down, this.window);
  }

  /** Sets the size of a cell, and the most that the window may take. */
  resize(pixels: number, room: { width: number; height: number }): void {
    this.pixels = pixels;
    const [width, height] = [this.panel.cols * pixels, this.panel.rows * pixels];
    Object.assign(this.surface.style, { width: `${width}px`, height: `${height}px` });
    Object.assign(this.window.style, {
      maxHeight: `${room.height}px`,
      overflow: width > room.width + 1 || height > room.height + 1 ? "auto" : "hidden",
    });
    setText(this.heading, this.panel.title);
  }

  get center(): Position {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.window;
    const inCells = (length: number): number => Math.round((length / this.pixels) * 1000) / 1000;
    return {
      row: inCells(scrollTop + clientHeight / 2),
      col: inCells(scrollLeft + clientWidth / 2),
    };
  }

  set center({ row, col }: Position) {
    const { clientHeight, clientWidth, scrollTop, scrollLeft } = this.window;
    const top = Math.round(row * this.pixels - clientHeight / 2);
    const left = Math.round(col * this.pixels - clientWidth / 2);
    // Even a scroll to the same place would stop a flick.
    if (Math.abs(top - scrollTop) >= 1 || Math.abs(left - scrollLeft) >= 1)
      this.window.scrollTo(left, top);
    this.scrolled = JSON.stringify(this.center);
  }

  get wasPanned(): boolean {
    return this.window.clientWidth > 0 && this.scrolled !== JSON.stringify(this.center);
  }

  /** The center that shows a cell whole: the present one, along an axis where that does. */
  centerShowing({ row, col }: Position): Position {
    const { center, pixels } = this;
    const along = (cell: number, middle: number, length: number): number =>
      Math.abs(cell + 0.5 - middle) + 0.5 <= (length + 1) / pixels / 2 ? middle : cell + 0.5;
    return {
      row: along(row, center.row, this.window.clientHeight),
      col: along(col, center.col, this.window.clientWidth),
    };
  }

  /** The cells in view, and those within `margin` of them. */
  area(margin = 0): Area {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.window;
    const span = (from: number, length: number, count: number): [number, number] => {
      const first = clamp(Math.floor(from / this.pixels) - margin, 0, count - 1);
      const end = clamp(Math.ceil((from + length) / this.pixels) + margin, first + 1, count);
      return [first, end - first];
    };
    const [row, rows] = span(scrollTop, clientHeight, this.panel.rows);
    const [col, cols] = span(scrollLeft, clientWidth, this.panel.cols);
    return { row, col, rows, cols };
  }

  /** The cell under the pointer, which may be off the grid. */
  cellUnder({ clientX, clientY }: MouseEvent): Position {
    const { top, left } = this.surface.getBoundingClientRect();
    return {
      row: Math.floor((clientY - top) / this.pixels),
      col: Math.floor((clientX - left) / this.pixels),
    };
  }

  /** A cursor that has been panned out of view comes back in the middle. */
  private keepCursorIn(area: Area): void {
    if (isInArea(this.cursor, area)) return;
    this.cursor = { row: area.row + (area.rows >> 1), col: area.col + (area.cols >> 1) };
  }

  /** Shows the panel after `taken` of its steps. */
  draw(taken: number, current: Step | undefined): void {
    const area = this.area();
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.window;
    // The margin holds the marks that reach in, and what a scroll shows before it is reported.
    this.sheet.draw(this.panel, this.area(2), this.pixels, taken);
    this.drawAxis(this.across, "left", scrollLeft, clientWidth);
    this.drawAxis(this.down, "top", scrollTop, clientHeight);
    this.keepCursorIn(area);
    this.place(this.cursorBox, this.cursor);
    this.current.hidden = !current;
    if (current) this.place(this.current, current.position, current.reveals || 1);
    this.window.ariaLabel = `${this.panel.title}, at ${describePosition(this.cursor)}`;
  }

  private place({ style }: HTMLElement, { row, col }: Position, cols = 1): void {
    const { pixels } = this;
    style.cssText = `top:${row * pixels}px;left:${col * pixels}px;width:${cols * pixels}px;height:${pixels}px`;
  }

  /** Numbers the cells whose middle is in view, thinned out so that the numbers do not touch. */
  private drawAxis(axis: HTMLElement, side: "top" | "left", scroll: number, length: number): void {
    const needed = side === "top" ? 13 : 23;
    const every = [1, 2, 5, 10, 20, 50].find((gap) => gap * this.pixels >= needed) ?? 100;
    const first = Math.ceil((scroll / this.pixels + 0.5) / every) * every;
    const numbers: HTMLElement[] = [];
    for (let at = first; (at - 0.5) * this.pixels <= scroll + length; at += every) {
      const number = element("span", {}, `${at}`);
      number.style[side] = `${(at - 0.5) * this.pixels - scroll}px`;
      numbers.push(number);
    }
    axis.replaceChildren(...numbers);
  }
}
