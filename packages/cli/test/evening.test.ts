import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { paste, read, SMALLEST, workplace } from "./stress-support";

it("leads from a program and its samples to a shrunk mistake, by the commands that it prints", async () => {
  const cwd = workplace({
    "test/sample-1.in": "2 1\n#\n.\n",
    "test/sample-1.out": "1\n",
    "test/sample-2.in": "1 2\n##\n",
    "test/sample-2.out": "1\n",
  });
  const commandsIn = ({ stdout }) => stdout.match(/(?<=^ {2})grid .*/gm);

  const samples = await paste(cwd, "grid stress --time-limit 30 ./wrong.sh");
  expect(samples.status).toBe(0);
  expect(samples.stdout).toMatch(/^Using 2 samples from test\.\n\nAC \(accepted\): passed 2 of 2/);
  expect(samples.stdout).toContain("\n  n m\n  n x m chars .#\n");

  const [draft, again] = commandsIn(samples);
  expect(draft).toBe("grid shape test > shape.txt");
  await paste(cwd, draft);
  expect(read(cwd, "shape.txt")).toBe("n m\nn x m chars .#\n");
  appendFileSync(join(cwd, "shape.txt"), "n,m <= 2\n");
  const hunt = await paste(cwd, again);
  expect(hunt.stdout).toMatch(/passed 28 of 28 cases, but the answer was checked in only 2/);

  const found = await paste(cwd, commandsIn(hunt)[0].replace("brute.py", "right.sh"));
  expect(found.status).toBe(1);
  expect(found.stdout).toContain("the shape in shape.txt, the reference right.sh.");
  expect(read(/Saved in (.*?):/.exec(found.stdout)[1], "case.in")).toBe(SMALLEST);
});
