import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { read, RIGHT, SHAPE, stressWords, workplace } from "./stress-support";
import { folderWith, start } from "./support";

describe("Ctrl-C", () => {
  const HANG = "echo $$ > pid.new; mv pid.new pid; exec sleep 60";

  /** Interrupts the command once a program hangs. No process and no work folder may be left. */
  async function interrupt(cwd, words, said = "") {
    const env = { TMPDIR: folderWith() };
    const { child, ended } = start(words, { cwd, env });
    await vi.waitFor(() => expect(existsSync(join(cwd, "pid"))).toBe(true), 30_000);
    child.kill("SIGINT");
    const { signal, stdout, stderr } = await ended;
    expect({ signal, stderr }).toEqual({ signal: "SIGINT", stderr: said });
    await vi.waitFor(() => expect(() => process.kill(Number(read(cwd, "pid")), 0)).toThrow());
    expect(readdirSync(env.TMPDIR).join()).not.toContain("grid-work");
    return stdout;
  }

  it.each(["--against", "--checker", "--validator"])("blames nobody in %s", async (flag) => {
    const cwd = workplace({ "hangs.sh": HANG });
    const said = "grid: stopped after 0 of 1000 cases, with no verdict\n";
    expect(await interrupt(cwd, stressWords(`${flag} hangs.sh ./right.sh`), said)).toBe("");
  });

  it("keeps the failure while it is being shrunk", async () => {
    const cwd = workplace({
      "right.sh": `[ -e seen ] && { ${HANG}; }; touch seen; ${RIGHT}`,
      "a.in": "2 2\n.#\n..\n",
    });
    const stdout = await interrupt(cwd, stressWords("--tests a.in --out saved ./wrong.sh"));
    expect(stdout).toMatch(/^WA [^]*Shrinking was interrupted/);
    expect(read(cwd, "saved/case.in")).toBe("2 2\n.#\n..\n");
  });

  it("ends the reference that grid grade is waiting for", async () => {
    const cwd = workplace({ "rows/shape.txt": SHAPE, "rows/solution.sh": HANG, "a.py": "" });
    const said = expect.stringMatching(/^grid: the seed is .*\n$/);
    expect(await interrupt(cwd, "grade rows a.py --time-limit 30", said)).toBe("");
  });
});
