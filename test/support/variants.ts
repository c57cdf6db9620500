import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VARIANTS } from "../../packages/judge/dist/internal.js";
import { readStatement } from "../../packages/judge/dist/internal/contest.js";
import { ROOT } from "../../scripts/workspace.mjs";

export const VARIANT_NAMES = VARIANTS.map(({ name }) => name);
export const variantNamed = (name) => VARIANTS.find((variant) => variant.name === name);
export const rulesOf = (name) => variantNamed(name).problem.rules(variantNamed(name).options);
export const assetOf = (name, file = "") =>
  join(ROOT, "packages/judge/src", variantNamed(name).folder, file);
export const statementOf = (name) =>
  readStatement((file) => readFileSync(assetOf(name, file), "utf8"));
