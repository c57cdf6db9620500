// A problem that has no page of its own gets one with its statement and the editor.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VARIANTS } from "@grid/judge/internal";
import { readStatement } from "@grid/judge/internal/contest";
import { assetsOf, isWritten } from "../.vitepress/problems";

export default {
  paths: VARIANTS.filter(({ name }) => !isWritten(`problems/${name}`)).map((variant) => ({
    params: { variant: variant.name },
    content: readStatement((file) => readFileSync(join(assetsOf(variant), file), "utf8")),
  })),
};
