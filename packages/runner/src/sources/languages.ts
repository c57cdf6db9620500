import { extname } from "node:path";
import { PYTHON_COMMENTS } from "./comments";
import { placeJava } from "./java";
import { placeJavaScript } from "./javascript";
import type { Language } from "./language";
import { C_MODULES, JAVA_MODULES, JAVASCRIPT_MODULES, PYTHON_MODULES } from "./modules";
import { listDependencies, listIncluded } from "./surveys";

/** On Windows a program's stack is fixed when it is linked, and its two linkers spell that differently. */
const STACK_ON_WINDOWS = ["-Wl,--stack,268435456", "-Wl,/STACK:268435456"];
const IS_WINDOWS = process.platform === "win32";

/** `dialect` is the flags that come just before the source. `-v` shows any that a wrapper adds. */
function cFamily(
  tool: string,
  dialect: string,
): Pick<Language, "compile" | "run"> & Partial<Language> {
  const start = `${tool} -O2 -std={standard} -DONLINE_JUDGE {debug} {flags} {includes}`;
  return {
    compile: `${start} -o {program} ${dialect} {source} {linking}`,
    cache: {
      version: `${tool} --version`,
      survey: { command: `${start} -E -v -pthread ${dialect} {source}`, listFiles: listIncluded },
    },
    linking: IS_WINDOWS ? STACK_ON_WINDOWS : ["-lm -pthread"],
    forDebugger: "-g",
    sanitizes: true,
    run: "{program}",
    takesAnyBytes: true,
    modules: C_MODULES,
  };
}

const RUSTC = "{rustc} -O --edition {standard} -A warnings --crate-name solution {debug}";

/** The JVM takes the encoding of file names, and so of class names, from the locale alone. */
const IN_UTF8 = "LC_ALL=C.UTF-8";
const JVM = `${IN_UTF8} {java} -Xmx{heap}m -Xmn{young}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Djava.io.tmpdir=.`;
const ON_JVM = {
  standsAlone: true,
  outOfMemory: /java\.lang\.OutOfMemoryError/,
  uncaught: /^Exception in thread ".*?" (?:.*\n(?:\t.*\n)*Caused by: )*(.+)/gm,
};

/** A coding comment counts in the first two lines. One that says UTF-8 is often left from a template. */
const PYTHON_CODING = /^(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*coding[:=][ \t]*(?!utf[-_]?(?:8|16))\w/i;

/** A set by its name, in braces or from a dictionary's keys, or a hash itself. */
const PYTHON_HASHING =
  /\b(?:frozen)?set\b|\bhash\b|\{[^:{}]{0,200}(?:,|\bfor\b)[^:{}]{0,200}\}|\.keys\(\)\s*[-&|^]/;

/** Its packages, but none of the projects that an editable install points to. */
const PYTHON_NEEDS = `import sys; del sys.path[0]; import site
print(sys.prefix + "/pyvenv.cfg", sys.base_prefix + "/lib", sep="\\n")
print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")
print("PYTHONUSERBASE=" + site.getuserbase())`;

export const LANGUAGES: readonly Language[] = [
  {
    name: "c",
    title: "C",
    extensions: [".c"],
    tools: { cc: { names: ["gcc", "clang", "cc"], variable: "CC" } },
    install: "GCC or Clang",
    sample: `#include <stdio.h>\nint main(void) { puts("ok"); return 0; }\n`,
    standards: ["gnu17"],
    ...cFamily("{cc}", "-x c"),
  },
  {
    name: "cpp",
    title: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    tools: { cxx: { names: ["g++", "clang++", "c++"], variable: "CXX" } },
    install: "g++ or Clang",
    sample: `#include <cstdio>\nint main() { int* volatile cell = new int; delete cell; std::puts("ok"); }\n`,
    standards: ["gnu++2a", "gnu++17"],
    ...cFamily("{cxx}", "-idirafter {runtime} -x c++"),
  },
  {
    name: "python",
    title: "Python",
    extensions: [".py"],
    tools: {
      python: {
        names: ["python3", "python", "py"],
        variable: "PYTHON",
        locate: ["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
        needs: ["-E", "-X", "utf8", "-c", PYTHON_NEEDS],
      },
    },
    install: "Python 3",
    sample: `print("ok")\n`,
    compile:
      "{python} -I -X utf8 -c s=__import__('sys');s.tracebacklimit=0;f=s.argv[1];compile(open(f,'rb').read(),f,'exec') {source}",
    run: "{python} -B -X utf8 {runtime}/start.py {source}",
    parent: { file: "parent.py", hashing: PYTHON_HASHING },
    modules: PYTHON_MODULES,
    comments: PYTHON_COMMENTS,
    place: (text) => ({ namesEncoding: PYTHON_CODING.test(text) }),
    outOfMemory: /^MemoryError/m,
    uncaught: /^Traceback \(most recent call last\):\r?\n(?: .*\r?\n)*(.+)/gm,
    tracesDownward: true,
  },
  {
    name: "java",
    title: "Java",
    extensions: [".java"],
    tools: { javac: { names: ["javac"] }, java: { names: ["java"] } },
    install: "a JDK, such as OpenJDK",
    sample: `class Main { public static void main(String[] args) { System.out.println("ok"); } }\n`,
    compile: `${IN_UTF8} {javac} -encoding UTF-8 {debug} -cp {build} -d {build} {source}`,
    cache: { version: "{javac} -version" },
    forDebugger: "-g",
    run: `${JVM} -cp {build} {main}`,
    modules: JAVA_MODULES,
    place: placeJava,
    ...ON_JVM,
  },
  {
    name: "javascript",
    title: "JavaScript",
    extensions: [".js", ".cjs", ".mjs"],
    tools: { node: { names: [process.execPath] } },
    install: "Node.js",
    compile: "{node} --check {source}",
    run: "{node} --max-old-space-size={heap} --stack-size={nativeStack} {source}",
    takesAnyBytes: true,
    modules: JAVASCRIPT_MODULES,
    place: placeJavaScript,
    outOfMemory: /JavaScript heap out of memory/,
    uncaught: /^.+:\d+\r?\n.*\r?\n[ \t]*\^+\s+(.+)/gm,
  },
  {
    name: "kotlin",
    title: "Kotlin",
    extensions: [".kt"],
    tools: { kotlinc: { names: ["kotlinc"] }, java: { names: ["java"] } },
    install: "Kotlin's compiler and a JDK",
    sample: `fun main() = println("ok")\n`,
    compile: `${IN_UTF8} {kotlinc} -nowarn -include-runtime -d {build}/solution.jar {source}`,
    cache: { version: "{kotlinc} -version" },
    compileSeconds: 120,
    forDebugger: "",
    run: `${JVM} -jar {build}/solution.jar`,
    place: () => ({ fileName: "Main.kt" }),
    ...ON_JVM,
  },
  {
    name: "rust",
    title: "Rust",
    extensions: [".rs"],
    tools: { rustc: { names: ["rustc"], needs: ["--print", "sysroot"] } },
    install: "Rust",
    sample: `fn main() { println!("ok"); }\n`,
    compile: `${RUSTC} -o {program} {source} {linking}`,
    cache: {
      version: "{rustc} -vV",
      survey: { command: `${RUSTC} --emit=dep-info=- {source}`, listFiles: listDependencies },
    },
    standards: ["2021", "2024"],
    linking: IS_WINDOWS
      ? ["-Clink-arg=/STACK:268435456", `-Clink-arg=${STACK_ON_WINDOWS[0]}`]
      : undefined,
    forDebugger: "-g",
    run: "{program}",
    uncaught: /^thread '.* panicked at (?:.*:\d+:\r?\n)?('.*'(?=, .*:\d+$)|.+)/gm,
  },
  {
    name: "go",
    title: "Go",
    extensions: [".go"],
    tools: { go: { names: ["go"], needs: ["env", "GOROOT"] } },
    install: "Go",
    sample: `package main\n\nimport "fmt"\n\nfunc main() { fmt.Println("ok") }\n`,
    compile: "{go} build -o {program} {source}",
    // The first build on a machine compiles the standard library.
    compileSeconds: 120,
    // Go keeps its own builds.
    cacheVariable: "GOCACHE",
    forDebugger: "",
    run: "{program}",
    standsAlone: true,
    // Go passes over some names, such as a_test.go.
    place: () => ({ fileName: "main.go" }),
    uncaught: /^(?:panic|fatal error): (.+)/gm,
  },
];

export const SOURCE_ENDINGS = LANGUAGES.map(({ extensions }) => extensions[0]).join(", ");

export function languageOf(path: string): Language | undefined {
  // By custom, a capital C alone is C++.
  const extension = extname(path).replace(/^\.C$/, ".cpp").toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** Whether a file is a source or a header. */
export function isCode(path: string): boolean {
  return Boolean(languageOf(path)) || LANGUAGES.some(({ modules }) => modules?.headers?.test(path));
}

/** By its name or an extension, such as `python` or `py`. */
export function languageNamed(word: string): Language | undefined {
  const name = word.toLowerCase();
  return LANGUAGES.find((language) => language.name === name) ?? languageOf(`a.${name}`);
}
