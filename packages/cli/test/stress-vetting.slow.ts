import { describe, expect, it } from "vitest";
import { refusalOf, reportOf, RIGHT, SMALLEST, stress, workplace } from "./stress-support";

const AGREES = `[ "$(cat "$2")" = "$(cat "$3")" ]`;
/** With three inputs in all, there is little to try a silent reference on. */
const FEW = "n; n <= 3";

describe.concurrent("a reference that prints nothing", () => {
  const place = (files) => workplace({ "right.sh": ":", "talks.sh": "echo 1", ...files });

  it.each([
    ["there is no answer file", {}],
    ["the answer file has text", { "t/1.out": "1\n" }],
  ])("is refused if %s", async (_, files) => {
    const cwd = place({ "t/1.in": "1\n", ...files });
    for (const solution of ["./right.sh", "./talks.sh"])
      expect(await refusalOf(stress(cwd, `--tests t ${solution}`, FEW))).toMatch(
        /never printed anything.*\[bad-reference\]/,
      );
  });

  it("is right if an answer file says so", async () => {
    const cwd = place({ "t/1.in": "1\n", "t/1.out": "\n" });
    expect((await stress(cwd, "--tests t ./right.sh", FEW)).status).toBe(0);
    expect((await stress(cwd, "--tests t ./talks.sh", FEW)).status).toBe(1);
  });

  it("on a saved failure still reruns it, if it prints on another case", async () => {
    const cwd = place({ "right.sh": "read n; [ $n != 3 ] || echo 1" });
    await stress(cwd, "--out saved ./talks.sh", FEW);
    const { failure } = await reportOf(stress(cwd, "--tests saved --json ./talks.sh", FEW));
    expect(failure).toMatchObject({ input: "1\n", expected: "" });
    expect((await stress(cwd, "--tests saved ./right.sh", FEW)).status).toBe(0);
  });

  it("on the failing test may print on a later one", async () => {
    const files = { "t/1.in": "1\n", "t/2.in": "123456\n" };
    const cwd = place({ "right.sh": "read n; [ $n != 123456 ] || echo 1", ...files });
    expect((await stress(cwd, "--tests t ./talks.sh", "n")).status).toBe(1);
  });
});

describe.concurrent("a checker", () => {
  const check = (code, words = "--cases 20 ./wrong.sh") =>
    stress(workplace({ "check.sh": code, "a.in": SMALLEST }), `--checker check.sh ${words}`);

  it.each([
    ["only prints its verdict", `${AGREES} || echo nope`, /accepts anything.* each of 2\d cases/],
    [
      "prints its verdict, and crashes on a word",
      `grep -q '[0-9]' "$2" || exit 9; ${AGREES} || echo WRONG`,
      /prints its rejection/,
    ],
    ["prints a score", `${AGREES} && echo 1.0 || echo 0.0`, /CMS convention/],
    [
      "prints a score, and crashes on what is no answer",
      `grep -q '^[0-9]$' "$2" || exit 9; ${AGREES} && echo 1 || echo 0`,
      /CMS convention/,
    ],
    ["exits with 43", `[ "$(cat)" = "$(cat "$2")" ] && exit 42; exit 43`, /43.*Kattis convention/],
    ["wants a folder", `echo wrong > "$3/judgemessage.txt" || exit 1`, /Kattis convention/],
  ])("that %s is refused, even on one test", async (_, code, cause) => {
    const message = await refusalOf(check(code, "--tests a.in ./wrong.sh"));
    expect(message).toMatch(cause);
    expect(message).toContain("[bad-checker]");
  });

  it("may print 0 when it accepts", async () => {
    const cwd = workplace({
      "check.sh": `error=$(($(cat "$2") - $(cat "$3"))); echo $error; [ $error = 0 ]`,
      "padded.sh": `printf ' '; ${RIGHT}`,
    });
    expect((await stress(cwd, "--checker check.sh --cases 5 ./padded.sh")).status).toBe(0);
  });

  it("rejects with testlib's partial score", async () => {
    const running = check(
      `${AGREES} || { echo points 0.5 >&2; exit 7; }`,
      "--tests a.in --json ./wrong.sh",
    );
    expect((await reportOf(running)).failure.message).toMatch(/rejects the output: points 0.5$/);
  });
});
