import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * Opens one of the workshop's folders to the user as whom a sandbox runs, whatever the umask. The
 * workshop itself stays closed, so nobody else gets in.
 */
export function share(folder: string): void {
  chmodSync(folder, 0o777);
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }))
    if (!entry.isSymbolicLink()) chmodSync(join(entry.parentPath, entry.name), 0o777);
}
