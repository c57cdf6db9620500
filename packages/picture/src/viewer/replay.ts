// The script of replay.html. The build bundles it, with its styles, into ../html.ts.
import { unpackScene } from "../pack";
import { preparePassages } from "./passages";
import { FIRST_VIEW, type View } from "./view";
import { Viewer } from "./viewer";
import "./replay.css";

/** Browsers limit how often the history may be written. */
const SAVE_DELAY = 200;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The history entry keeps the view over a reload. */
function onView(view: View): void {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(view, ""), SAVE_DELAY);
}

function showPicture(root: HTMLElement): void {
  const scene = unpackScene(JSON.parse(document.getElementById("picture")?.textContent ?? ""));
  // The title, which may state a fault at length, shares the first screen.
  root.style.setProperty("--viewer-covered", `${Math.min(root.offsetTop, innerHeight / 4)}px`);
  const viewer = new Viewer(root, scene, { ...FIRST_VIEW, ...history.state }, { onView });
  addEventListener("keydown", viewer.press);
}

const root = document.getElementById("viewer");
if (root) showPicture(root);
preparePassages();
