// How Moodle and Canvas name the files of a download, and how to give each student theirs back.
import type { Entry } from "./entry";

export interface Student {
  readonly student: string;
  readonly id: string;
  /** Null where the download does not say. */
  readonly late: boolean | null;
}

/** One file or folder of a download. */
interface Piece extends Student {
  readonly entry: Entry;
  /** The name that the student gave it. A folder that the system made has none. */
  readonly ownName?: string;
  /** Of two copies of a file, the later has the higher number. */
  readonly serial?: number;
}

/** A group's name may come without an id. Without folders, each file's own name follows. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.+)?)?$/s;
/** Text that was typed in has no attachment's number. In anonymous grading there is no name. */
const CANVAS =
  /^(?:(?!LATE_anon_)(.*?)_)??(?:(LATE|late)_)?(\d+|anon_[a-zA-Z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;

export const SYSTEMS: Record<string, (entry: Entry) => Piece | undefined> = {
  moodle(entry) {
    const [fits, student, id = "", ownName] = MOODLE.exec(entry.name) ?? [];
    return fits && (ownName || entry.list)
      ? { entry, student, id, late: null, ownName }
      : undefined;
  },
  canvas(entry) {
    const [fits, student, late, id, serial = 0, name, typed] = CANVAS.exec(entry.name) ?? [];
    if (!fits || entry.list) return undefined;
    // A file that is handed in again gets -1, -2 and so on.
    const ownName = typed ?? name.replace(/(?<=.)(-\d{1,2})+(?=\.\w+$)/, "");
    return {
      entry,
      student: student || id,
      id,
      late: Boolean(late),
      ownName,
      serial: Number(serial),
    };
  },
};

export interface Handed {
  readonly student: Student;
  /** A folder with all that counts. */
  readonly entry: Entry;
  /** The names of earlier copies. */
  readonly replaced: string[];
}

function gather(pieces: Piece[]): Handed {
  const isReplaced = ({ ownName, serial = 0 }: Piece): boolean =>
    pieces.some((other) => other.ownName === ownName && (other.serial ?? 0) > serial);
  const latest = pieces.filter((piece) => !isReplaced(piece));
  const [{ student, id, late, entry, ownName }] = latest;
  const list = (): Entry[] =>
    latest.flatMap(({ entry, ownName }) =>
      ownName ? { ...entry, name: ownName } : (entry.list?.() ?? []),
    );
  return {
    student: { student, id, late: latest.some((piece) => piece.late) || late },
    entry: { name: ownName ? `${student}_${id}` : entry.name, isGarbled: entry.isGarbled, list },
    replaced: pieces.filter(isReplaced).map((piece) => piece.entry.name),
  };
}

/** Sorts a download by student. `strays` are the entries whose names do not fit the system. */
export function sortByStudent(
  entries: Entry[],
  system: string,
): { handed: Handed[]; strays: Entry[] } {
  const byStudent = new Map<string, Piece[]>();
  const strays: Entry[] = [];
  for (const entry of entries) {
    const piece = SYSTEMS[system](entry);
    const key = `${piece?.student}/${piece?.id}`;
    if (piece) byStudent.set(key, [...(byStudent.get(key) ?? []), piece]);
    else strays.push(entry);
  }
  return { handed: [...byStudent.values()].map(gather), strays };
}

/** The system that most of the names fit, if there is one. */
export function recognize(entries: Entry[]): string | undefined {
  return Object.keys(SYSTEMS).find(
    (system) => 2 * entries.filter(SYSTEMS[system]).length > entries.length,
  );
}
