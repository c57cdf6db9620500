// Tools name the files that they were given, which may be copies. Reports name the user's.
import { basename, dirname, join, resolve, sep } from "node:path";
import type { NameFile } from "./crash";
import type { ProgramFile } from "./prepare";

export class OwnNames {
  /** The entry's folder, as the tools know it and as the user does. */
  private readonly folder: string;
  private readonly shownFolder: string;

  constructor(private readonly files: readonly ProgramFile[]) {
    this.folder = join(dirname(files[0].path), sep);
    this.shownFolder = dirname(files[0].shownAs);
  }

  /** The JVM's traces have only a base name. */
  readonly nameFile: NameFile = (text) => {
    const { files, folder, shownFolder } = this;
    const file = files.find(
      ({ path }) => text.endsWith(path) || text.endsWith(`(${basename(path)}`),
    );
    const isNeighbor = text.endsWith(folder + basename(text)) && folder !== sep;
    return file?.shownAs ?? (isNeighbor ? join(shownFolder, basename(text)) : undefined);
  };

  restore(text: string): string {
    const { files, folder, shownFolder } = this;
    for (const { path, shownAs } of files) {
      const name = basename(path);
      text = text
        .replaceAll(path, () => shownAs)
        .replaceAll(`(${name}:`, () => `(${basename(shownAs)}:`)
        // A compiler that runs beside the file may shorten its path.
        .replace(/^(?:\.[\\/])?(\w+\.\w+)(?=:\d)/gm, (whole, short) =>
          short === name ? shownAs : whole,
        );
    }
    if (folder === join(resolve(shownFolder), sep)) return text;
    return text.replaceAll(folder, () => (shownFolder === "." ? "" : join(shownFolder, sep)));
  }
}
