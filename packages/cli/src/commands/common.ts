import type { Flag } from "../flags";

export const FILE_OPERAND = { "[file]": "the input; standard input if left out or -" };

export const STRICT: Flag = {
  usage: "--strict",
  help: "accept only the contest's exact format and bounds",
};
export const JSON_OUTPUT: Flag = { usage: "--json", help: "print one JSON object" };
