// Positions, directions and sizes.
export {
  describePosition,
  DIRECTION_NAMES,
  DIRECTIONS,
  indexOf,
  isInside,
  neighborOf,
  OPPOSITE,
  positionOf,
  samePosition,
} from "../geometry";
export type { Size } from "../types";
