import { lstatSync, readdirSync } from "node:fs";
import { attempt } from "../errors";
import { tryToRemove } from "../files/remove";
import { countBytes } from "./quota";

/**
 * The folder in which a lane's runs keep their files. To remove a folder can take longer than a
 * quick run does, so one that was left untouched serves the next run too.
 */
export class Scratch {
  private folder?: { readonly path: string; readonly mode: number };

  constructor(private readonly newFolder: () => string) {}

  /** Gives an empty folder. */
  open(): string {
    if (!this.folder) {
      const path = this.newFolder();
      this.folder = { path, mode: lstatSync(path).mode };
    }
    return this.folder.path;
  }

  countBytes(): number {
    return countBytes(this.open());
  }

  clear(): void {
    if (!this.folder) return;
    const { path, mode } = this.folder;
    if (attempt(() => lstatSync(path).mode === mode && readdirSync(path).length === 0)) return;
    tryToRemove(path);
    this.folder = undefined;
  }
}
