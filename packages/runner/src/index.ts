// Every command loads all of this, so a costly dependency is imported only where it is used.
export {
  describeError,
  errorCode,
  nameFullDisk,
  Trouble,
  Undecided,
  UsageError,
  within,
} from "./errors";
export { decodeStated, NAME_THE_ENCODING } from "./files/encoding";
export { byName, type Entry, onDisk, walk } from "./files/entry";
export { isClutter, isFolder, listFiles, namesIn, nameSome } from "./files/list-files";
export { tryToRemove } from "./files/remove";
export { keepingUnique } from "./files/unique";
export { isZip, openZip } from "./files/zip";
export { canAccess, findProgram, readHead } from "./processes/find-program";
export { CAN_MEASURE, CAN_MEASURE_WAITING } from "./processes/platform";
export type { Observer } from "./processes/supervise";
export { prepareProgram } from "./read-command";
export { SCRIPT_ENDINGS, scriptFor } from "./script";
export { commandLine, quoteForShell } from "./shell";
export type { Refusal, Solution } from "./solution";
export { buildSource } from "./sources/build";
export { endsWithPath, findEntry, findNamed } from "./sources/find-entry";
export type { Language } from "./sources/language";
export { isCode, languageNamed, languageOf, LANGUAGES, SOURCE_ENDINGS } from "./sources/languages";
export type { SourceFile } from "./sources/prepare";
export { MOST, seal } from "./sources/seal";
export { borrow, enclose, inWorkshop, type Workshop } from "./workshop";
