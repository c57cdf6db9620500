// Tools name the files that they were given, which may be copies. Reports name the user's.
import { basename, dirname, join, resolve, sep } from "node:path";
import type { NameFile } from "./crash";

export class OwnNames {
  private readonly folder: string;

  /** `source` is what the tools got, and `shown` is the user's path for it. */
  constructor(
    private readonly source: string,
    private readonly shown: string,
  ) {
    this.folder = join(dirname(source), sep);
  }

  /** The JVM's traces have only a base name, and so may the messages of a compiler that runs beside it. */
  readonly nameFile: NameFile = (text) => {
    const { source, shown, folder } = this;
    if (text.endsWith(source) || text.endsWith(`(${basename(source)}`)) return shown;
    const name = basename(text);
    return text.endsWith(folder + name) && folder !== sep ? join(dirname(shown), name) : undefined;
  };

  restore(text: string): string {
    const { source, shown, folder } = this;
    const restored = text
      .replaceAll(source, () => shown)
      .replaceAll(`(${basename(source)}:`, () => `(${basename(shown)}:`)
      .replace(/^(?:\.[\\/])?(\w+\.\w+)(?=:\d)/gm, (whole, name) =>
        name === basename(source) ? shown : whole,
      );
    if (dirname(source) === dirname(resolve(shown))) return restored;
    return restored.replaceAll(folder, () => join(dirname(shown), sep));
  }
}
