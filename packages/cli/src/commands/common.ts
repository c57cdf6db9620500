import type { Flag, Rules } from "@grid/judge/internal";
import { note } from "../io/output";
import type { Source } from "../io/source";

export const FILE_OPERAND = { "[file]": "the input; standard input if left out or -" };

export const STRICT: Flag = {
  usage: "--strict",
  help: "accept only the contest's exact format and bounds",
};
export const JSON_OUTPUT: Flag = { usage: "--json", help: "print one JSON object" };

export function readInput<Case>(source: Source, rules: Pick<Rules<Case>, "parse">): Case {
  return source.parse((bytes) => rules.parse(bytes, note));
}
