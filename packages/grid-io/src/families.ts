import { GridError } from "./errors";
import { quote } from "./escape";

export function pickFamily<Family>(families: Record<string, Family>, name: string): Family {
  if (typeof name === "string" && Object.hasOwn(families, name)) return families[name];
  const known = Object.keys(families).join(", ");
  throw new GridError(
    "unknown-family",
    `found the family ${quote(name)}, expected one of ${known}`,
  );
}
