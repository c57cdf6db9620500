#!/usr/bin/env node
import { type AddCommand, runProgram } from "./program";

/** A command loads none of the others. */
const COMMANDS = new Map<string, () => Promise<AddCommand>>([
  ["new", async () => (await import("./commands/new")).addNew],
  ["judge", async () => (await import("./commands/judge")).addJudge],
  ["stress", async () => (await import("./commands/stress")).addStress],
  ["shape", async () => (await import("./commands/shape")).addShape],
  ["grade", async () => (await import("./commands/grade")).addGrade],
  ["export", async () => (await import("./commands/export")).addExport],
  ["solve", async () => (await import("./commands/solve")).addSolve],
  ["check", async () => (await import("./commands/check")).addCheck],
  ["analyze", async () => (await import("./commands/analyze")).addAnalyze],
  ["generate", async () => (await import("./commands/generate")).addGenerate],
  ["render", async () => (await import("./commands/render")).addRender],
]);

const named = COMMANDS.get(process.argv[2]);
void Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load())).then(runProgram);
