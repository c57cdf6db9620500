// The words under a picture: its caption, its spots and its legend.
import type { Scene, Spot } from "../scene";
import { drawIcon } from "../svg";
import { button, div, element } from "./dom";

const SPOTS_AT_A_TIME = 50;

export class Notes {
  private readonly caption = element("div", { className: "caption", ariaLive: "polite" });
  private readonly spots = element("ul", { className: "spots" });
  private readonly legend = element("ul", { className: "legend" });
  readonly root = div("notes", this.caption, this.spots, this.legend);

  constructor(private readonly visit: (spot: Spot) => void) {}

  show({ caption, spots = [], legend }: Scene): void {
    if (this.caption.textContent !== caption.join(""))
      this.caption.replaceChildren(...caption.map((line) => element("p", {}, line)));
    const focused = [...this.spots.children].findIndex((item) => item.matches(":focus-within"));
    this.spots.replaceChildren();
    this.list(spots, focused);
    const entries = legend.map((entry) =>
      element("li", {}, element("span", { innerHTML: drawIcon(entry) }), entry.meaning),
    );
    this.legend.replaceChildren(...entries);
  }

  /** Adds the next spots, and gives the focus to one of them. */
  private list(spots: readonly Spot[], focused: number): void {
    const buttons = spots
      .slice(0, SPOTS_AT_A_TIME)
      .map((spot) => button(spot.text, () => this.visit(spot)));
    const rest = spots.slice(SPOTS_AT_A_TIME);
    const listRest = (): void => {
      this.spots.lastChild?.remove();
      this.list(rest, 0);
    };
    if (rest.length > 0) buttons.push(button(`List more (${rest.length} left)`, listRest));
    this.spots.append(...buttons.map((one) => element("li", {}, one)));
    buttons[focused]?.focus({ preventScroll: true });
  }
}
