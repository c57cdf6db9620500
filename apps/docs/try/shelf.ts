// The reader's problems. Each is a draft of its own, so that the example, a link or a new problem
// opens beside the others and never over one.
import { computed, type Ref, shallowRef } from "vue";
import { type Draft, listDrafts, openDraft, removeDraft } from "../editor/drafts";
import { succeeds } from "../playground/succeeds";
import { EXAMPLE } from "./example";
import { BLANK, type Problem, toProblem } from "./problem";

const PREFIX = "grid-try:1:";
/** Which one this tab shows. */
const SHOWN = "grid-try-shown";
const LONGEST_LABEL = 24;

/** The fields come in one order, so equal problems have equal texts. */
const write = (problem: Problem): string => JSON.stringify(toProblem(problem));
/** The example is stored only once it has been changed. */
const STARTER = write(EXAMPLE);
const open = (key: string): Draft => openDraft(key, STARTER);
/** Keys sort by age. */
const newKey = (): string => `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;

function read({ state: { code } }: Draft): Problem {
  try {
    return toProblem(JSON.parse(code));
  } catch {
    // Not our format, but it may still be someone's work.
    return { ...BLANK, program: code };
  }
}

/** Many programs begin alike, so the time of the last change tells them apart. */
function describe(draft: Draft): string {
  const { code, isSaved } = draft.state;
  if (code === draft.starter) return "The example";
  const { program, input } = read(draft);
  const line = /^(?!import |from |#include|using )\S.*/m.exec(program) ?? /\S.*/.exec(input);
  const time = new Date(draft.time).toLocaleString("en-US", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${line?.[0].slice(0, LONGEST_LABEL) ?? "Empty"} (${isSaved ? time : "not stored"})`;
}

function recall(): string {
  let shown: string | null = null;
  succeeds(() => (shown = sessionStorage.getItem(SHOWN)));
  const byTime = listDrafts(PREFIX).sort((a, b) => open(a).time - open(b).time);
  return shown ?? byTime.at(-1) ?? newKey();
}

interface Shelf {
  readonly key: Readonly<Ref<string>>;
  readonly draft: Readonly<Ref<Draft>>;
  readonly problem: Readonly<Ref<Problem>>;
  readonly choices: Readonly<Ref<{ key: string; label: string }[]>>;
  show(key: string): void;
  /** Shows the problem that is just like this one, if there is one. */
  add(problem: Problem): void;
  change(fields: Partial<Problem>): void;
  remove(): void;
  /** Takes up what another tab has added or deleted. */
  follow(event: StorageEvent): void;
}

export function useShelf(): Shelf {
  const [key, keys] = [shallowRef(""), shallowRef<string[]>([])];
  const draft = computed(() => open(key.value));
  const problem = computed(() => read(draft.value));

  function refresh(): void {
    keys.value = [...new Set([...listDrafts(PREFIX), key.value])].sort();
  }
  function show(wanted: string): void {
    key.value = wanted;
    succeeds(() => sessionStorage.setItem(SHOWN, wanted));
    refresh();
  }
  function remove(gone: string): void {
    removeDraft(gone);
    if (gone === key.value) show(listDrafts(PREFIX).sort().at(-1) ?? newKey());
    else refresh();
  }
  show(recall());

  return {
    ...{ key, draft, problem, show },
    choices: computed(() =>
      keys.value.map((each, at) => ({ key: each, label: `${at + 1}. ${describe(open(each))}` })),
    ),
    add(added) {
      const text = write(added);
      show(keys.value.find((each) => open(each).state.code === text) ?? newKey());
      draft.value.edit(text);
    },
    change: (fields) => draft.value.edit(write({ ...problem.value, ...fields })),
    remove: () => remove(key.value),
    follow: ({ key: changed, newValue }) =>
      changed?.startsWith(PREFIX) && newValue === null ? remove(changed) : refresh(),
  };
}
