// A build of C or C++ that checks each access as it runs, and how to read what it finds.
import { findPlace, type NameFile } from "./crash";

/** Each library has its own switch for its assertions. */
const ASSERTIONS =
  process.platform === "darwin"
    ? "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"
    : "-D_GLIBCXX_ASSERTIONS";

export const SANITIZERS = {
  flags: `-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all ${ASSERTIONS}`,
  // Without handle_abort, a failed check inside the library names no line of the user's.
  options: "ASAN_OPTIONS=handle_abort=1:detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1",
};

const LONGEST_FINDING = 200;

/** What is printed, and the words for it. The more telling come first. */
const FINDINGS: readonly (readonly [RegExp, string])[] = [
  [/: runtime error: (.+)/, "undefined behavior: $1"],
  [/Assertion '__\w+ <=? (?:this->)?size\(\)' failed/, "an index out of bounds"],
  [/Assertion '!(?:this->)?empty\(\)' failed/, "an element taken from an empty container"],
  [/[Aa]ssertion [`'](.+)' failed/, "a failed assertion: $1"],
  [/throwing an instance of '(.+)'\s+what\(\): +(.+)/, "an uncaught $1: $2"],
  [/throwing an instance of '(.+)'/, "an uncaught $1"],
  [/ERROR: AddressSanitizer: ([a-z-]+-buffer-\w+)/, "an index out of bounds ($1)"],
  [/ERROR: AddressSanitizer: stack-overflow/, "a stack overflow"],
  [/ERROR: AddressSanitizer: (?:SEGV|BUS)/, "a use of a bad address"],
  [/ERROR: AddressSanitizer: (?:attempting )?([\w-]+)/, "$1"],
];

/** Such a build ends at its first finding, so there is one at most. */
export function describeFinding(stderr: string, nameFile: NameFile): string | undefined {
  for (const [pattern, words] of FINDINGS) {
    const match = pattern.exec(stderr);
    if (!match) continue;
    const finding = match[0].replace(pattern, words).slice(0, LONGEST_FINDING);
    const trace = stderr.slice(stderr.lastIndexOf("\n", match.index) + 1);
    return `a rerun with sanitizers found ${finding}${findPlace(trace.split("\n"), nameFile)}`;
  }
  return undefined;
}
