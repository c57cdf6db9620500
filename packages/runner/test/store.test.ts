import { readdirSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { Store } from "../src/cache/store";

const content = Buffer.from("built");

it("drops what was used longest ago once it holds over 256 MB", () => {
  const folder = folderWith();
  const store = new Store(folder);
  for (const [at, key] of ["read", "old", "large"].entries()) {
    store.put(key, content);
    utimesSync(join(folder, key), at, at);
  }
  for (const key of ["old", "large"]) {
    truncateSync(join(folder, key), 200 * 2 ** 20);
    utimesSync(join(folder, key), 9, key === "old" ? 1 : 2);
  }
  expect(store.get("read")).toEqual(content);
  store.put("new", content);
  expect(readdirSync(folder).sort()).toEqual(["large", "new", "read"]);
});

it("is only empty if its folder has gone", () => {
  const store = new Store(join(folderWith(), "gone"));
  store.put("key", content);
  expect(store.get("key")).toBeUndefined();
});
