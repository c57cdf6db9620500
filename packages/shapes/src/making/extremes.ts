// The styles that go to the ends of every bound.
import { isSize, lookUp, namesWhere } from "../fill";
import { plus } from "../whole";
import { UNIFORM } from "./everyday";
import { type Look, notableValues } from "./paint";
import type { Space } from "./space";
import type { Style } from "./style";
import type { Texture } from "./textures";

/** How the numbers that are no sizes are chosen. */
type Numbers = Style["wish"];

const PLAIN: Look = { texture: "plain", background: 0 };
const NOISE: Look = { texture: "full", background: 0, ink: "any" };
/** How many of a grid's notable values get extremes of their own. */
const MOST_INKS = 4;

const filledWith = (ink: number): Look => ({ texture: "full", background: 0, ink });

/** Each number is at its most if it passes a test, and at its least if not. */
function highWhere(test: (name: string) => boolean): Numbers {
  return () =>
    (name, [least, most]) =>
      test(name) ? most : least;
}

/** As far apart as can be: the first position, or the first half of a line, is low, and the rest high. */
function apartIn({ shape, bounds }: Space): Numbers {
  return () =>
    (name, [least, most]) => {
      const { position, list } = lookUp(shape, name);
      if (!position && !list && most === bounds.most[name]) return most;
      const peers = namesWhere(
        shape,
        (other) => other.role === "number" && other.list === list && !other.position === !position,
      );
      const low = position ? 2 : Math.floor(peers.length / 2);
      return peers.indexOf(name) < low ? least : most;
    };
}

/** The most telling come first. Sizes that are not raised are `slack` above their least. */
export function extremeStyles(space: Space, slack: number): Style[] {
  const { shape, bounds } = space;
  function extreme(
    raised: string[],
    look: Look,
    numbers: Numbers,
    counts?: Style["counts"],
  ): Style {
    const wish: Numbers = (random) => (name, range, narrowed) => {
      const { role } = lookUp(shape, name);
      if (role === "number") return numbers(random)(name, range, narrowed);
      if (raised.includes(name)) return range[1];
      return role === "repeats" ? range[0] : plus(range[0], slack);
    };
    return {
      name: `extreme ${look === NOISE ? "random" : look.texture}`,
      raised,
      look,
      wish,
      counts,
    };
  }

  const sizes = namesWhere(shape, isSize);
  const ofOneCase = sizes.filter((name) => lookUp(shape, name).role !== "repeats");
  const growing = sizes.filter((name) => bounds.least[name] < bounds.most[name]);
  const notable = shape.parts.map(({ alphabet }) =>
    alphabet ? notableValues(alphabet).length : 1,
  );
  const inks = [...Array(Math.min(MOST_INKS, Math.max(...notable))).keys()];
  const [low, high, apart, any] = [
    highWhere(() => false),
    highWhere(() => true),
    apartIn(space),
    UNIFORM.wish,
  ];
  const winding = (texture: Texture, background: number, ink: number): Style =>
    extreme(ofOneCase, { texture, background, ink }, apart, "corners");
  const manyCases = [extreme(sizes, NOISE, any), extreme(sizes, PLAIN, apart, "corners")];
  return [
    // The largest input of all, which even a short search must have.
    extreme(sizes, NOISE, high),
    extreme(ofOneCase, PLAIN, apart, "corners"),
    extreme(ofOneCase, filledWith(1), high, "most"),
    winding("corridor", 0, 1),
    extreme(ofOneCase, NOISE, any),
    ...growing.map((size) => extreme([size], NOISE, high)),
    ...growing.map((size) => extreme([size], PLAIN, apart, "corners")),
    ...inks
      .slice(2)
      .flatMap((ink) => [winding("corridor", 0, ink), extreme(ofOneCase, filledWith(ink), low)]),
    winding("corridor", 1, 0),
    winding("serpentine", 0, 1),
    ...(sizes.length > ofOneCase.length ? manyCases : []),
    extreme(ofOneCase, PLAIN, low, "least"),
    ...inks.flatMap((ink) => [
      extreme([], filledWith(ink), low),
      extreme([], filledWith(ink), high),
    ]),
    // Where a + b <= 100, b is at its most only if a gives way.
    ...namesWhere(shape, ({ role }) => role === "number").flatMap((number) => [
      extreme(
        [],
        NOISE,
        highWhere((name) => name === number),
      ),
      extreme(
        [],
        NOISE,
        highWhere((name) => name !== number),
      ),
    ]),
  ];
}
