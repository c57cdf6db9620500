import { beforeEach, expect, test, vi } from "vitest";
import { Draft } from "../editor/drafts";

const KEY = "key";
let stored, fault, history;

/** Storage is shared, and each tab has its own history. */
function openTab(state = null) {
  history = { state, replaceState: (next) => (history.state = next) };
  vi.stubGlobal("history", history);
  return new Draft(KEY, "starter");
}
const reload = () => openTab(history.state);
const everything = ({ state }) => [state.code, ...state.earlier].sort();

beforeEach(() => {
  [stored, fault] = [new Map(), undefined];
  vi.stubGlobal("localStorage", {
    getItem(key) {
      if (fault === "blocked") throw new Error(fault);
      return stored.get(key) ?? null;
    },
    setItem(key, text) {
      if (fault) throw new Error(fault);
      stored.set(key, text);
    },
  });
});

test("an edit is there for the next tab, even an empty one", () => {
  expect(openTab().state.code).toBe("starter");
  for (const code of ["print('한글')", ""]) {
    openTab().edit(code);
    expect(openTab().state).toEqual({ code, earlier: [], isSaved: true });
  }
});

test("the stored form of this release is read", () => {
  stored.set(KEY, '{"code":"new","earlier":["old"],"time":1}');
  expect(openTab().state).toMatchObject({ code: "new", earlier: ["old"] });
});

test("stored text in no known form is shown, not dropped", () => {
  stored.set(KEY, '{"code":"cut sh');
  expect(openTab().state.code).toBe('{"code":"cut sh');
});

test("a reset can be undone after a reload, and after a second reset", () => {
  const draft = openTab();
  for (const code of ["first", "second"]) {
    draft.edit(code);
    draft.reset();
    draft.reset();
  }
  const again = reload();
  const seen = [0, 1, 2].map(() => (again.restore(), again.state.code));
  expect(seen).toEqual(["second", "first", "second"]);
});

test("a tab takes up another's edit, and keeps one that it did not hear of", () => {
  const [one, two] = [openTab(), openTab()];
  one.edit("heard");
  two.refresh();
  expect(two.state.code).toBe("heard");
  one.edit("unheard");
  two.edit("mine");
  expect(openTab().state).toMatchObject({ code: "mine", earlier: ["unheard"] });
});

test.each(["full", "blocked"])("with storage %s, code survives a reload", (kind) => {
  openTab().edit("saved");
  fault = kind;
  const draft = openTab();
  draft.edit("unsaved");
  expect(draft.state.isSaved).toBe(false);
  expect(reload().state).toMatchObject({ code: "unsaved", isSaved: false });
  fault = undefined;
  expect(reload().state).toMatchObject({ code: "unsaved", isSaved: true });
  expect(history.state[KEY]).toBeUndefined();
  expect(openTab().state.code).toBe("unsaved");
});

test("another tab's edit does not replace code that could not be stored", () => {
  const [one, two] = [openTab(), openTab()];
  fault = "full";
  two.edit("long");
  fault = undefined;
  one.edit("short");
  two.refresh();
  expect(two.state.code).toBe("long");
  two.edit("longer");
  expect(everything(openTab())).toEqual(["longer", "short"]);
});
