import { expect, it } from "vitest";
import { GridError } from "../src";

it.each([
  [undefined, "found nothing"],
  [{ line: 3 }, "line 3: found nothing"],
  [{ line: 3, column: 2 }, "line 3, column 2: found nothing"],
  [{ position: { row: 0, col: 0 } }, "found nothing"],
])("words the place %j", (place, message) => {
  expect(new GridError("empty-input", "found nothing", place).message).toBe(message);
});
