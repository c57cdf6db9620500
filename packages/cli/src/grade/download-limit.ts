// The limits on a whole class, far above any real one.
import { MEGABYTE } from "@grid/judge/internal";
import { type Entry, MOST as ONE, Trouble, UsageError, walk } from "@grid/runner";

const MOST = { submissions: 5000, gigabytes: 10 };
const MOST_BYTES = MOST.gigabytes * 1024 * MEGABYTE;
const IN_PARTS = "grade it in parts";
const TOO_LARGE = `the submissions come to more than the limit of ${MOST.gigabytes} GB in all; ${IN_PARTS}`;

/** One that is past its own limit is never copied, and must not cost the others their grades. */
function countPacked(entry: Entry): number {
  let bytes = 0;
  try {
    const listPacked = ({ origin, list }: Entry): Entry[] => (origin ? [] : (list?.() ?? []));
    for (const [, { file }] of walk(listPacked, { name: "", list: () => [entry] }))
      bytes += file?.bytes ?? 0;
  } catch {
    // Its own row will say why it cannot be listed.
  }
  return Math.min(bytes, ONE.megabytes * MEGABYTE);
}

/** Refuses at once what the download's table of contents shows to be too much. */
export function checkDownload(entries: readonly Entry[]): void {
  if (entries.length > MOST.submissions)
    throw new UsageError(
      `found ${entries.length} submissions, more than the limit of ${MOST.submissions}; ${IN_PARTS}`,
    );
  if (entries.reduce((sum, entry) => sum + countPacked(entry), 0) > MOST_BYTES)
    throw new UsageError(TOO_LARGE);
}

/** What lies in the students' own zips shows only as they are opened, so each copy is counted too. */
export function countingCopies(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > MOST_BYTES) throw new Trouble(TOO_LARGE);
  };
}
