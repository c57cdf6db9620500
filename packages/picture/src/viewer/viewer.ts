// The one viewer, for the playgrounds and for every replay. It knows scenes, and no problem.
import type { Position } from "@grid/grid-io";
import { describePosition, samePosition } from "@grid/grid-io/internal/geometry";
import type { Scene, Spot, Step } from "../scene";
import { button, clamp, div, element, setText } from "./dom";
import { type Layout, layOutPanels } from "./layout";
import { Notes } from "./notes";
import { Pane } from "./pane";
import { listen } from "./pointing";
import { Stepper } from "./stepper";
import type { Keystroke, Stroke, View } from "./view";
import "./viewer.css";

export interface Host {
  /** The reader has stepped, panned or zoomed. */
  onView(view: View): void;
  /** With this, the cells can be edited, and the arrow keys move a cursor among them. */
  onStroke?(stroke: Stroke): void;
  onKey?(keystroke: Keystroke): void;
  onSpot?(spot: Spot): void;
}

/** The height kept for the controls and the sentence, in pixels, on a narrow screen and a wide. */
const BAR_HEIGHTS = [160, 110];

function describeStep({ position, reveals = 0, note }: Step): string {
  const place = reveals > 1 ? `row ${position.row + 1}` : describePosition(position);
  return `${place.replace("r", "R")}: ${note}`;
}

export class Viewer {
  private readonly panes: Pane[] = [];
  private readonly panels = div("panels");
  private readonly stepper = new Stepper((step, isAsked) => this.goToStep(step, isAsked));
  private readonly sentence = element("p", { className: "sentence", role: "status" });
  private readonly zoomButtons = div(
    "zoom",
    button("\u2212", () => this.zoomBy(-1), "Zoom out"),
    button("+", () => this.zoomBy(1), "Zoom in"),
    button("Fit", () => this.toggleFit(), "Fit the whole grid"),
  );
  private readonly finger = element("input", { type: "checkbox" });
  private readonly bar = div("bar", this.stepper.buttons, this.stepper.slider, this.zoomButtons);
  private readonly stage = div("stage", this.panels, this.bar, this.sentence);
  private readonly notes = new Notes((spot) => this.visit(spot));
  private readonly observer = new ResizeObserver(() => this.refit());
  private screen = "";
  /** It reports after a resize does, and so tells what was on the screen before one. */
  private readonly sentenceObserver = new IntersectionObserver((entries) => {
    this.wasSentenceInView = entries[entries.length - 1].isIntersecting;
  });
  private wasSentenceInView = false;
  /** The layout as a stroke began. Were cells to move under the pointer, it would draw on them. */
  private held?: Layout;

  constructor(
    private readonly root: HTMLElement,
    private scene: Scene,
    private view: View,
    private readonly host: Host,
  ) {
    const fingerLabel = element("label", { className: "finger" }, this.finger, "Draw by dragging");
    root.classList.add("grid-viewer");
    root.append(this.stage, ...(host.onStroke ? [fingerLabel] : []), this.notes.root);
    this.bar.onkeydown = (event) => this.press(event);
    if (!host.onStroke) this.panels.addEventListener("keydown", this.press, { capture: true });
    this.observer.observe(root);
    this.sentenceObserver.observe(this.sentence);
    addEventListener("resize", this.refit);
    addEventListener("lostpointercapture", this.release);
    this.notes.show(scene);
    this.render();
  }

  show(scene: Scene, view: View): void {
    if (scene === this.scene && view === this.view) return;
    if (scene !== this.scene) {
      this.stepper.pause();
      this.notes.show(scene);
    }
    Object.assign(this, { scene, view });
    this.render();
  }

  /** Steps with the arrow keys, Home and End. */
  readonly press = (event: KeyboardEvent): void => this.stepper.press(event);

  destroy(): void {
    this.stepper.pause();
    this.observer.disconnect();
    this.sentenceObserver.disconnect();
    removeEventListener("resize", this.refit);
    removeEventListener("lostpointercapture", this.release);
  }

  private readonly refit = (): void => {
    if (this.screen === this.measure().join()) return;
    const { wasSentenceInView } = this;
    requestAnimationFrame(() => {
      this.render();
      const current = this.locate(this.step);
      if (current && wasSentenceInView) this.scrollPageTo(this.panes[current.panel]);
    });
  };

  private hold(): void {
    this.held = this.layout;
    // A page that is scrolled to its end would move as it got shorter.
    this.root.style.minHeight = `${this.root.offsetHeight}px`;
  }

  private readonly release = ({ isPrimary }: PointerEvent): void => {
    if (!this.held || !isPrimary) return;
    this.held = undefined;
    this.root.style.minHeight = "";
    this.render();
  };

  /** The height of the page's own bars. */
  private get covered(): number {
    return parseFloat(getComputedStyle(this.stage).scrollMarginTop) || 0;
  }

  /** The width and height that the panels may take. */
  private measure(): [number, number] {
    const width = this.root.clientWidth;
    const bar = BAR_HEIGHTS[Number(width > 560)];
    return [width, document.documentElement.clientHeight - this.covered - bar];
  }

  private get layout(): Layout {
    return this.held ?? layOutPanels(this.scene, ...this.measure(), this.view.zoom);
  }

  /** Finds a step, counted from 1 through all the panels. */
  private locate(step: number | null): { panel: number; step: Step } | undefined {
    let left = step ?? 0;
    for (const [panel, { steps = [] }] of this.scene.panels.entries()) {
      if (left >= 1 && left <= steps.length) return { panel, step: steps[left - 1] };
      left -= steps.length;
    }
    return undefined;
  }

  private get total(): number {
    return this.scene.panels.reduce((sum, { steps = [] }) => sum + steps.length, 0);
  }

  private get step(): number | null {
    const step = this.view.step ?? this.scene.opening ?? null;
    return step === null ? null : Math.min(step, this.total);
  }

  /** The panes that pan with one. */
  private isLinked(a: number, b: number): boolean {
    return a === b || !this.scene.pansApart;
  }

  private homeOf(index: number): Position {
    const current = this.locate(this.step);
    const { row, col } = (current && this.isLinked(current.panel, index)
      ? current.step.position
      : this.scene.panels.find(({ home }, at) => home && this.isLinked(at, index))?.home) ?? {
      row: 0,
      col: 0,
    };
    return { row: row + 0.5, col: col + 0.5 };
  }

  private addPane(index: number): Pane {
    const pane = new Pane(this.scene.panels[index]);
    this.panels.append(pane.root);
    pane.heading.onclick = () => this.update({ panel: index || this.view.panel });
    pane.window.onscroll = () => pane.wasPanned && this.pan(index, pane.center);
    // An edit may move a panel's home, and the view must not go with it.
    const pin = (): void => this.update({ centers: this.pinnedCenters() });
    listen(pane, {
      fingerDraws: () => this.finger.checked,
      grab: () => this.hold(),
      stroke: (cells, isDrag) => {
        pin();
        this.host.onStroke?.({ panel: index, cells, isDrag });
      },
      type: (cell, key, continues) => {
        pin();
        this.host.onKey?.({ panel: index, cell, key, continues });
      },
      moveCursor: (cell) => this.pointAt(index, cell),
    });
    return pane;
  }

  private pinnedCenters(): Position[] {
    return this.panes.map((_, index) => this.view.centers[index] ?? this.homeOf(index));
  }

  /** Sizes the panes and scrolls them. It is apart from drawing, which costs far more. */
  private arrange(): void {
    const { panels } = this.scene;
    const { columns, folds, room, pixels, zooms } = this.layout;
    this.screen = this.measure().join();
    for (const pane of this.panes.splice(panels.length)) pane.root.remove();
    this.panels.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    this.zoomButtons.hidden = zooms[0] >= 0 && this.view.zoom <= 0;
    const open = clamp(this.view.panel, 1, panels.length - 1);
    panels.forEach((panel, index) => {
      const pane = (this.panes[index] ??= this.addPane(index));
      const isFolded = folds && index > 0 && index !== open;
      pane.panel = panel;
      pane.root.classList.toggle("folded", isFolded);
      pane.heading.disabled = !isFolded;
      pane.resize(pixels[index] ?? pixels[0], room);
    });
    this.scrollPanes();
    const lost = this.view.follows && this.findLostStep();
    if (!lost) return;
    this.view = { ...this.view, centers: this.centersWith(lost.panel, lost.center) };
    this.scrollPanes();
  }

  private scrollPanes(): void {
    this.pinnedCenters().forEach((center, index) => (this.panes[index].center = center));
  }

  /** A step that takes a whole row leaves the view in the reader's column. */
  private cellOf(panel: number, { position, reveals = 0 }: Step): Position {
    const col = reveals > 1 ? Math.floor(this.pinnedCenters()[panel].col) : position.col;
    return { row: position.row, col };
  }

  /** If the step that the reader went to is out of view, the center that would show it. */
  private findLostStep(): { panel: number; center: Position } | undefined {
    const current = this.locate(this.view.step);
    if (!current) return undefined;
    const { panel, step } = current;
    const center = this.panes[panel].centerShowing(this.cellOf(panel, step));
    return samePosition(center, this.panes[panel].center) ? undefined : { panel, center };
  }

  private render(): void {
    this.arrange();
    const { step, total } = this;
    const current = this.locate(step);
    let left = step ?? total;
    this.panes.forEach((pane, index) => {
      const count = pane.panel.steps?.length ?? 0;
      pane.draw(clamp(left, 0, count), current?.panel === index ? current.step : undefined);
      left -= count;
    });
    this.stepper.show(step, total);
    this.sentence.hidden = total === 0;
    const opening = step === null ? "The finished picture" : `Step ${step} of ${total}`;
    const rest = current ? describeStep(current.step) : "Press Forward or Play to go through it";
    setText(this.sentence, `${opening}. ${rest}.`);
  }

  private update(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.render();
    this.host.onView(this.view);
  }

  private centersWith(index: number, center: Position): Position[] {
    return this.pinnedCenters().map((old, at) => (this.isLinked(at, index) ? center : old));
  }

  private pan(index: number, center: Position): void {
    this.view = { ...this.view, centers: this.centersWith(index, center) };
    this.scrollPanes();
    this.update({ follows: !this.findLostStep() });
  }

  /** Opens a panel and pans it no more than it takes to show a cell. */
  private reveal(index: number, cell: Position, change: Partial<View> = {}): void {
    const panel = index || this.view.panel;
    this.view = { ...this.view, centers: this.pinnedCenters(), panel, ...change };
    this.arrange();
    this.pan(index, this.panes[index].centerShowing(cell));
  }

  private pointAt(index: number, cell: Position, change?: Partial<View>): void {
    this.panes[index].cursor = cell;
    this.reveal(index, cell, change);
  }

  private goToStep(step: number, isAsked: boolean): void {
    // Before the first step, the view is where that step will be.
    const shown = this.locate(Math.max(1, step));
    if (!shown) return;
    this.reveal(shown.panel, this.cellOf(shown.panel, shown.step), { step });
    if (isAsked) this.scrollPageTo(this.panes[shown.panel]);
  }

  private visit(spot: Spot): void {
    this.stepper.pause();
    this.pointAt(spot.panel, spot.position, { step: spot.step ?? this.view.step });
    const pane = this.panes[spot.panel];
    pane.window.focus({ preventScroll: true });
    this.scrollPageTo(pane);
    this.host.onSpot?.(spot);
  }

  /** Scrolls the page only if it hides a pane's column numbers or the sentence. */
  private scrollPageTo({ across }: Pane): void {
    const isHidden =
      across.getBoundingClientRect().top < this.covered ||
      this.stage.getBoundingClientRect().bottom > document.documentElement.clientHeight;
    if (isHidden) this.stage.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  private zoomBy(change: number): void {
    const { zooms } = this.layout;
    const zoom = clamp(clamp(this.view.zoom, ...zooms) + change, ...zooms);
    this.update({ zoom });
  }

  private toggleFit(): void {
    const [whole] = this.layout.zooms;
    this.update({ zoom: this.view.zoom <= whole ? 0 : whole });
  }
}
