import { describe, expect, it } from "vitest";
import { Trouble, UsageError, within } from "../src/errors";

// `grade` lays a UsageError at a student's door, and ends with status 2 after anything else.
describe("an error with a file's name in front", () => {
  const read = (code) =>
    within("cannot judge kim", () =>
      within("main.py", () => {
        throw Object.assign(new Error("the cause"), { code });
      }),
    );

  it.each(["ENOENT", "EACCES", "EISDIR"])("is the file's fault after %s", (code) => {
    expect(() => read(code)).toThrow(UsageError);
  });

  it.each(["EIO", "EMFILE", "ENOSPC"])("stays the machine's fault after %s", (code) => {
    expect(() => read(code)).toThrow(Trouble);
    expect(() => read(code)).toThrow("cannot judge kim: main.py: the cause");
  });
});
