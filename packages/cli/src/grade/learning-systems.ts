// Gives each student of a download from Moodle or Canvas their files back.
import type { Entry } from "@grid/runner";
import { readCanvas, restoreNames } from "./canvas";

export interface Student {
  readonly student: string;
  readonly id: string;
  /** Null where the download does not say. */
  readonly late: boolean | null;
}

/** One file or folder of a download. */
export interface Piece extends Student {
  readonly entry: Entry;
  /** What follows the system's part of its name. A folder that the system made has none. */
  readonly ownName?: string;
}

interface System {
  /** Gives nothing for each entry whose name does not fit. */
  read(entries: Entry[]): (Piece | undefined)[];
  /** Undoes what it did to the names in one student's sealed folder. */
  restoreNames?(folder: string, encoding?: string): void;
}

/** A group's name may come without an id. Without folders, each file's own name follows. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.+)?)?$/s;

function readMoodle(entry: Entry): Piece | undefined {
  const [fits, student, id = "", ownName] = MOODLE.exec(entry.name) ?? [];
  return fits && (ownName || entry.list) ? { entry, student, id, late: null, ownName } : undefined;
}

export const SYSTEMS: Record<string, System> = {
  moodle: { read: (entries) => entries.map(readMoodle) },
  canvas: { read: readCanvas, restoreNames },
};

export interface Handed {
  readonly student: Student;
  /** A folder with all that they handed in. */
  readonly entry: Entry;
}

function gather(pieces: Piece[]): Handed {
  const [{ student, id, late, entry, ownName }] = pieces;
  const list = (): Entry[] =>
    pieces.flatMap(({ entry, ownName }) =>
      ownName || entry.isLink ? { ...entry, name: ownName ?? entry.name } : (entry.list?.() ?? []),
    );
  return {
    student: { student, id, late: pieces.some((piece) => piece.late) || late },
    entry: { name: ownName ? `${student}_${id}` : entry.name, isGarbled: entry.isGarbled, list },
  };
}

/** Sorts a download by student. `strays` are the entries whose names do not fit the system. */
export function sortByStudent(
  entries: Entry[],
  system: string,
): { handed: Handed[]; strays: Entry[] } {
  const pieces = SYSTEMS[system].read(entries);
  const byStudent = new Map<string, Piece[]>();
  for (const piece of pieces.filter((piece) => piece !== undefined)) {
    const key = `${piece.student}/${piece.id}`;
    byStudent.set(key, [...(byStudent.get(key) ?? []), piece]);
  }
  const strays = entries.filter((_, at) => !pieces[at]);
  return { handed: [...byStudent.values()].map(gather), strays };
}

/** The system that most of the names fit, if there is one. */
export function recognize(entries: Entry[]): string | undefined {
  return Object.keys(SYSTEMS).find(
    (system) => 2 * SYSTEMS[system].read(entries).filter(Boolean).length > entries.length,
  );
}
