// A reload or Back restores a distance from the top of the page. That misses a playground, which
// loads late, as does the editor above it, while hints that were open come back closed. So the
// playground's own place on the screen is kept, and is held until the reader does something.
import type { Router } from "vitepress";
import { succeeds } from "../../playground/succeeds";

const READER_ACTS = ["wheel", "pointerdown", "keydown", "click", "input"];

const key = (): string => `grid-place:${location.pathname}${location.hash}`;
const findPlayground = (): DOMRect | undefined =>
  document.querySelector(".playground")?.getBoundingClientRect();

function remember(): void {
  const box = findPlayground();
  const isInView = box && box.bottom > 0 && box.top < innerHeight;
  succeeds(() =>
    isInView ? sessionStorage.setItem(key(), `${box.top}`) : sessionStorage.removeItem(key()),
  );
}

export function keepPlace(router: Router): void {
  /** How far below the top of the screen the playground is being held. */
  let held: number | undefined;

  function recall(): void {
    held = undefined;
    succeeds(() => {
      const stored = sessionStorage.getItem(key());
      if (stored) held = Number(stored);
    });
  }

  function settle(): void {
    if (held === undefined) return remember();
    const box = findPlayground();
    if (box) scrollBy({ top: box.top - held, behavior: "instant" });
  }

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "reload" || arrival?.type === "back_forward") recall();
  // An address that was typed in has no state, and is no return.
  addEventListener("popstate", ({ state }) => (state ? recall() : (held = undefined)));
  for (const act of READER_ACTS)
    addEventListener(act, () => (held = undefined), { capture: true, passive: true });
  // A phone may resize as a page loads, before there is a playground to keep its own step in view.
  addEventListener("resize", () => findPlayground() && (held = undefined));
  addEventListener("scroll", () => held === undefined && remember());
  new ResizeObserver(settle).observe(document.body);
  // The router does its own scrolling within a frame of this.
  router.onAfterRouteChange = () => void requestAnimationFrame(() => requestAnimationFrame(settle));
}
