import { GridError, type Picture } from "@grid/grid-io";
import {
  assertInteger,
  assertObject,
  assertPosition,
  rejectArgument,
} from "@grid/grid-io/internal/arguments";
import type { Size } from "@grid/grid-io/internal/geometry";
import { toHtml } from "./html";
import { areaOf, type Panel, type Scene } from "./scene";
import { drawBarePanel, drawIcon, toSvg } from "./svg";
import { toText } from "./terminal";

const LONGEST_SIDE = 512;

/** Call this before building a scene, which can take much more memory than its grid. */
export function assertDrawable({ rows, cols }: Size, options: { readonly title?: string }): void {
  assertObject("options", options);
  const { title = "" } = options;
  if (typeof title !== "string") rejectArgument("title", title, "a string");
  if (Math.max(rows, cols) > LONGEST_SIDE) {
    const expected = `expected at most ${LONGEST_SIDE} a side for a picture`;
    throw new GridError("too-large", `found ${rows} x ${cols} cells, ${expected}`);
  }
}

function exposePanel(panel: Panel): Picture["panels"][number] {
  return {
    title: panel.title,
    toSvg(options = {}) {
      assertObject("options", options);
      const { area = areaOf(panel) } = options;
      assertPosition("area", area, panel);
      assertInteger("area.rows", area.rows, 1, panel.rows - area.row);
      assertInteger("area.cols", area.cols, 1, panel.cols - area.col);
      return drawBarePanel(panel, area);
    },
  };
}

/** A registered symbol, so that the ESM and CJS builds can read each other's pictures. */
const SCENE = /* @__PURE__ */ Symbol.for("grid.scene");

export function createPicture(scene: Scene): Picture {
  const picture: Picture = {
    toText: (options) => toText(scene, options?.color ?? false),
    toSvg: () => toSvg(scene),
    toHtml: () => toHtml({ title: scene.title, scene }),
    caption: scene.caption,
    panels: scene.panels.map(exposePanel),
    legend: scene.legend.map((entry) => ({ svg: drawIcon(entry), meaning: entry.meaning })),
  };
  return Object.defineProperty(picture, SCENE, { value: scene });
}

/** What the viewer shows. */
export function sceneOf(picture: Picture): Scene {
  return Reflect.get(picture, SCENE) as Scene;
}
