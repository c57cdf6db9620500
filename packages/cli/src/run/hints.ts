// Likely causes of a failure that lie outside the solution's idea, and that the judge cannot cure.
import { basename } from "node:path";
import { type Failure, forOperator, MEGABYTE, type Note } from "@grid/judge/internal";
import type { Solution } from "@grid/runner";

/** Windows has exit codes in place of signals: an access violation, and a stack overflow. */
const BAD_ACCESS: unknown[] = ["SIGSEGV", "SIGBUS", 0xc0000005, 0xc00000fd];
const TOO_DEEP = /StackOverflowError|Maximum call stack size|RecursionError/;
const OPENS_FILES = /open|File|fstream/;
const MISSING_FILE = /FileNotFound|NoSuchFile|ENOENT/;
const READ_ONLY = /read-only file system/i;

export const TRY_A_TOLERANCE =
  "The two numbers are close. If the statement allows an error, give it, as in --tolerance 1e-6.";

export function* hintsFor(
  { verdict, rule, ending, runs, cause, isClose }: Failure,
  { words, language, text, notes }: Solution,
): Generator<Note> {
  yield* notes;
  if (isClose) yield forOperator(TRY_A_TOLERANCE);
  const { stderrTail, stderrBytes = 0 } = runs[runs.length - 1];
  const isBadAccess = !cause && BAD_ACCESS.includes(ending);
  if (isBadAccess) {
    yield "This is most often an index out of bounds, or a stack overflow from deep recursion or a large local array. The judge raises the stack limit past the memory limit, where the system lets it.";
  }
  if (verdict === "RE" && TOO_DEEP.test(cause ?? stderrTail)) {
    yield `The recursion went too deep for the stack. If it is meant to be deep, Python needs sys.setrecursionlimit${language ? "" : ", Java needs -Xss and Node needs --stack-size"}.`;
  }
  if (rule === "exit-code" && language?.sanitizes && !cause && !isBadAccess) {
    yield "The exit code is what main returns, so main must return 0. Declare it as int main: void main leaves the code to chance.";
  }
  const isSilent = runs.every(({ output }) => output.trim() === "");
  const mayUseFiles = text === undefined || OPENS_FILES.test(text);
  if (isSilent && mayUseFiles && !cause && (verdict === "WA" || isBadAccess)) {
    yield `The solution printed nothing. If it reads or writes a file, as with freopen, ${language ? "do that only where ONLINE_JUDGE is not defined" : "remove that or compile with -DONLINE_JUDGE"}.`;
  }
  if (language && MISSING_FILE.test(cause ?? "")) {
    yield "Each run starts in an empty folder. Read standard input, or open your file only where ONLINE_JUDGE is not in the environment.";
  }
  if (verdict === "RE" && READ_ONLY.test(cause ?? "")) {
    yield "In the sandbox, a program's own files cannot be changed. It may write in the folder in which it starts.";
  }
  if (verdict === "TLE" && stderrBytes > MEGABYTE) {
    yield `The solution wrote ${Math.round(stderrBytes / MEGABYTE)} MB to standard error. That is allowed, but writing it takes time.`;
  }
  const isJava = words.some((word) => /^(java|kotlin)(\.exe)?$/i.test(basename(word)));
  if (verdict === "MLE" && isJava && !words.some((word) => word.startsWith("-Xmx"))) {
    yield "Java sizes its heap by the machine, so garbage can pass the limit. Pass -Xmx, somewhat below the limit, or give grid the source file.";
  }
}
