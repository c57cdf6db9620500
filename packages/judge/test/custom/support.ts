import { isGridError } from "@grid/grid-io";
import { afterAll, beforeAll } from "vitest";
import { judge } from "../../src";
import { defineInProcess } from "../../src/custom/in-process";
import { program, readSpentTime } from "./programs";

export { range } from "./enumerate";
export { program, spend } from "./programs";

/** Time then passes only by `spend`, so that no result depends on the machine. */
export function stopTheClock() {
  const realNow = Date.now;
  beforeAll(() => void (Date.now = readSpentTime));
  afterAll(() => void (Date.now = realNow));
}

export const printsZero = ({ write }) => write("0\n");

/** The inputs that a right solution is given, in order. */
export async function inputsOf(shape, options = {}, isValid = undefined) {
  const inputs = [];
  const listener = program((text) => (inputs.push(text), 0));
  await judge({ shape, reference: printsZero, isValid }, listener, options);
  return inputs;
}

export const define = (shape) => defineInProcess({ shape, reference: printsZero });

/** Gives a function that reads a file by the shape, and writes it as a solution would get it. */
export function rewriter(shape) {
  const { parse, format } = define(shape);
  return (file) => format(parse(typeof file === "string" ? Buffer.from(file) : file));
}

/** The `GridError` that an action ends with. */
export async function errorOf(action) {
  try {
    await action();
  } catch (error) {
    if (isGridError(error)) return error;
    throw error;
  }
  throw new Error("expected a GridError, and nothing was thrown");
}
