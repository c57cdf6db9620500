// The files that a program in the sandbox sees, as bubblewrap's arguments.
import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { dirname } from "node:path";
import { MEGABYTE } from "@grid/judge/internal/launcher";
import { isFolder } from "../files/list-files";
import { FILE_MEGABYTES } from "../processes/quota";

/** The one place that a program can fill. It is memory, and goes away with the run. */
export const SCRATCH = "/tmp";
export const WORKING_FOLDER = `${SCRATCH}/work`;

/** What a program sees beside the system's own files. Each path is the same inside as outside. */
export interface Sight {
  readonly reads: readonly string[];
  /** A folder that a compiler fills. */
  readonly writes?: string;
  /** Links to make, each with its target. */
  readonly links?: Readonly<Record<string, string>>;
}

const SYSTEM = /^(usr|s?bin|lib(32|64)?)$/;
const SETTINGS = /^(alternatives|ld\.so\.cache)$/;
/** Each mount slows the start of every run, so these come only with Java. */
const JAVA_SETTINGS = /^(java(-.*)?|crypto-policies)$/;
const DEVICES = ["null", "zero", "urandom"];
const DEVICE_LINKS = {
  stdin: "/proc/self/fd/0",
  stdout: "/proc/self/fd/1",
  stderr: "/proc/self/fd/2",
  fd: "/proc/self/fd",
  random: "urandom",
  shm: SCRATCH,
};

const isInside = (path: string, folder: string): boolean =>
  `${path}/`.startsWith(folder.replace(/\/?$/, "/"));

interface Mount {
  readonly path: string;
  readonly isShown: boolean;
  readonly words: readonly string[];
}

const show = (path: string): Mount => ({ path, isShown: true, words: ["--ro-bind", path, path] });
const link = (path: string, target: string): Mount => ({
  path,
  isShown: true,
  words: ["--symlink", target, path],
});
const cover = (path: string): Mount => ({
  path,
  isShown: false,
  words: isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
});

/** The folders that bubblewrap makes unasked are closed to other users. */
const makeWayTo = (path: string): string[] =>
  dirname(path) === "/" ? [] : ["--dir", dirname(path)];

const matching = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => folder + name)
    .filter(existsSync);

export const listJavaSettings = (): string[] => matching("/etc/", JAVA_SETTINGS);

function listSystem(): Mount[] {
  return [
    ...matching("/", SYSTEM).map((path) =>
      lstatSync(path).isSymbolicLink() ? link(path, readlinkSync(path)) : show(path),
    ),
    ...matching("/etc/", SETTINGS).map(show),
  ];
}

export class Mounts {
  private readonly system = listSystem();
  private readonly covers: Mount[];

  /** The `secrets` stay out of sight even where they lie in a folder that is shown, such as /usr. */
  constructor(readonly secrets: readonly string[]) {
    this.covers = secrets.map(cover);
  }

  wordsFor({ reads, writes, links = {} }: Sight): string[] {
    const linked = Object.entries(links).map(([path, target]) => link(path, target));
    const mounts = keepNeeded([...this.system, ...this.covers, ...reads.map(show), ...linked]);
    const covered = mounts.filter(({ words }) => words[0] === "--tmpfs").map(({ path }) => path);
    // A little more than the limit, so that a program can be seen to have passed it.
    const bytes = (FILE_MEGABYTES + 1) * MEGABYTE;
    return [
      ...["--proc", "/proc", "--dir", "/dev"],
      ...DEVICES.flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
      ...Object.entries(DEVICE_LINKS).flatMap(([name, to]) => link(`/dev/${name}`, to).words),
      ...["--perms", "1777", "--size", `${bytes}`, "--tmpfs", SCRATCH],
      ...["--perms", "0777", "--dir", WORKING_FOLDER, "--chdir", WORKING_FOLDER],
      ...mounts.flatMap(({ path, words }) => [...makeWayTo(path), ...words]),
      ...(writes ? [...makeWayTo(writes), "--bind", writes, writes] : []),
      ...[...covered, "/"].flatMap((path) => ["--remount-ro", path]),
    ];
  }
}

/** Outer ones first, and only those that change what is seen. Of two with one path, the first counts. */
function keepNeeded(all: Mount[]): Mount[] {
  const needed: Mount[] = [];
  const taken = new Set<string>();
  for (const mount of all.sort((a, b) => a.path.length - b.path.length)) {
    const around = needed.filter(({ path }) => isInside(mount.path, path)).at(-1);
    if (!taken.has(mount.path) && mount.isShown !== Boolean(around?.isShown)) needed.push(mount);
    taken.add(mount.path);
  }
  return needed;
}
