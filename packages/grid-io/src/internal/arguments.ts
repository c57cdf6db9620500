// Checks for the arguments of public functions.
export {
  assertFunction,
  assertGrid,
  assertInteger,
  assertObject,
  assertOneOf,
  assertPosition,
  assertRowLength,
  assertSize,
  assertTypedArray,
  rejectArgument,
  rejectCell,
  rejectLetter,
  rejectPosition,
} from "../arguments";
