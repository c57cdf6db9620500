// What each flag does is written once, in the command's help.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../../scripts/workspace.mjs";

/** A flag as one command takes it. */
export interface FlagUse {
  readonly command: string;
  readonly flag: string;
  /** With its value, as in `--out <dir>`. */
  readonly usage: string;
  readonly meaning: string;
}

/** Every command's help is in this report, which a test keeps the same as the command. */
function readFlags(): FlagUse[] {
  const report = readFileSync(join(ROOT, "api-reports/cli.txt"), "utf8");
  return report.split(/^(?=Usage: )/m).flatMap((help) => {
    const command = /^Usage: (grid(?: \w+)?)/.exec(help)?.[1] ?? "";
    const options = help.split("\nOptions:\n")[1].split("\n\n")[0];
    return [
      ...options.matchAll(/^ {2}(?:-\w, )?((--[\w-]+)(?: <.*?>)?) +(.*(?:\n {3,}.*)*)/gm),
    ].map(([, usage, flag, meaning]) => ({
      command,
      flag,
      usage,
      meaning: meaning.replace(/\s+/g, " "),
    }));
  });
}

export const FLAG_USES = readFlags();

/** One item for each meaning that a flag has, with the commands in which it has it. */
function listMeanings(uses: readonly FlagUse[]): string {
  return [...new Set(uses.map(({ meaning }) => meaning))]
    .map((meaning) => {
      const alike = uses.filter((use) => use.meaning === meaning);
      const commands = alike.map(({ command }) => `\`${command.replace("grid ", "")}\``);
      const text = meaning.replace(/[^\w\s]/g, "\\$&");
      return `- \`${alike[0].usage}\` in ${commands.join(", ")}:\\\n  ${text}`;
    })
    .join("\n");
}

/** Puts the help's words under each heading that is a flag. */
export function includeFlagHelp(markdown: string): string {
  return markdown.replace(/^## `(--[\w-]+)`$/gm, (heading, name: string) => {
    const uses = FLAG_USES.filter(({ flag }) => flag === name);
    return `${heading}\n\n${listMeanings(uses)}`;
  });
}
