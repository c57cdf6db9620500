// What the judge must know of a language. The table is in languages.ts.

export interface Tool {
  /** Tried in order. */
  readonly names: readonly string[];
  /** The environment variable that overrides them. */
  readonly variable?: string;
  /** Arguments that make it print its real path, so that a version manager's shim runs only once. */
  readonly locate?: readonly string[];
  /**
   * Arguments that make it print what it needs in the sandbox: a path or a `NAME=value` on each
   * line. If the first is a folder with the tool in its `bin`, that one is run.
   */
  readonly needs?: readonly string[];
}

/** What a language's tools ask of one source file. */
export interface Placement {
  /** The name that a copy must have. Set only if the file does not work under its own. */
  readonly fileName?: string;
  /** The value of `{main}`. */
  readonly main?: string;
  /** Set if the file declares its own encoding, and so must keep its bytes. */
  readonly namesEncoding?: boolean;
}

/** How the files of one program belong together. */
export interface ModuleRules {
  hasMain(text: string): boolean;
  /** Set if a file without `main` cannot be run. */
  readonly needsMain?: boolean;
  /** The ends of the paths of the files that a text uses, with or without their endings. */
  listImports(text: string): string[];
  /** Files that belong to a program, though their endings name no language. */
  readonly headers?: RegExp;
  /** Whether the compiler must be given a file beside the entry. By default the tools find it. */
  isCompiled?(file: { hasMain: boolean; isImported: boolean }): boolean;
}

/** How to tell that a build which was kept is still the right one. */
interface Caching {
  /** A command that prints the compiler's version. */
  readonly version: string;
  /** Asks the compiler what it would read. Left out if it reads only the files that it is given. */
  readonly survey?: {
    readonly command: string;
    listFiles(output: string): string[] | undefined;
  };
}

/**
 * In a command, `{source}` is the file and any that are compiled with it, `{includes}` the flags for
 * the folders of its headers, `{build}` an empty folder, `{program}` the executable in it
 * and `{runtime}` the folder of our own support files. `{heap}`, `{young}` and `{stack}` are in MB,
 * and `{nativeStack}` in kB. `{flags}` are those of the user's that must win over ours. Any other name
 * in braces is a tool, or is explained below. A command may begin with `NAME=value`, as in a shell.
 */
export interface Language {
  /** For `--time-limit` and JSON. */
  readonly name: string;
  readonly title: string;
  readonly extensions: readonly string[];
  readonly tools: Readonly<Record<string, Tool>>;
  /** What to install if a tool is missing. */
  readonly install: string;
  /** A program that prints `ok`. Tools are trusted once they have built and run it. */
  readonly sample?: string;
  /** Its refusal is `CE`. */
  readonly compile: string;
  /** The limit for `compile`, if the usual one is too short. */
  readonly compileSeconds?: number;
  /** Set if its builds are kept from one command to the next. */
  readonly cache?: Caching;
  /** The variable that names its compiler's cache, without which each build in the sandbox would be a first one. */
  readonly cacheVariable?: string;
  /** Values of `{standard}`. A file is accepted if it compiles with any. */
  readonly standards?: readonly string[];
  /** Values of `{linking}`. The first with which the sample works is used. */
  readonly linking?: readonly string[];
  /** `{debug}` in a build for a debugger. A language whose `compile` builds nothing has none. */
  readonly forDebugger?: string;
  /** Set if its compilers may have sanitizers. */
  readonly sanitizes?: boolean;
  readonly run: string;
  /** Set if `run` can start a parent, which forks for each run. */
  readonly parent?: {
    /** The support file that `GRID_PARENT` must name. */
    readonly file: string;
    /** Matches code whose result may depend on the hash seed, which forked runs share. */
    readonly hashing: RegExp;
  };
  /** Set if its tools put up with bytes that are not UTF-8. */
  readonly takesAnyBytes?: boolean;
  /** Set if its comments are not those of C. */
  readonly comments?: RegExp;
  /** Set if a file never finds those beside it. */
  readonly standsAlone?: boolean;
  /** Left out if a program is always one file. */
  readonly modules?: ModuleRules;
  readonly place?: (text: string, path: string) => Placement;
  /** What its runtime prints when the heap that it was given is full. */
  readonly outOfMemory?: RegExp;
  /** Finds each exception that nothing caught, with the description as its first group. */
  readonly uncaught?: RegExp;
  /** Set if a stack trace ends with the innermost call, and comes before the description. */
  readonly tracesDownward?: boolean;
}
