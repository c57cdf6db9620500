// The tests of the sandbox need bubblewrap, gcc, g++ and python3.
import { expect } from "vitest";
import { folderWith, grid } from "./support";

export const FLAGS = "--tests a.in --time-limit 30 --shrink-time 0 --json";
export const withTest = (files) => folderWith({ "a.in": "A", ...files });

export async function gradeIn(cwd, flags = "", env = {}) {
  const { status, stdout, stderr } = await grid(`grade coloring class ${FLAGS}${flags}`, {
    cwd,
    env,
  });
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout).submissions;
}

/** It is accepted only if it gets to its end. */
export const python = (code) => `import ctypes, os, socket, sys, time\n${code}\nprint("B")`;
