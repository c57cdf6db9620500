// The one home of a playground's state. Every change goes through `change`, and so is stored and,
// unless it is only a setting, can be undone.
import { type GridError, isGridError } from "@grid/grid-io";
import { wordError } from "@grid/grid-io/internal/text";
import { FIRST_VIEW } from "@grid/picture/viewer";
import {
  computed,
  type ComputedRef,
  getCurrentInstance,
  nextTick,
  onMounted,
  onUnmounted,
  type Ref,
  ref,
  shallowReactive,
  shallowRef,
} from "vue";
import { playgrounds } from "./bridge";
import {
  attempt,
  BASE_SETTINGS,
  type BaseState,
  type Definition,
  restoreState,
} from "./definition";
import { type History, NO_HISTORY, record, travel } from "./history";
import { BROKEN_LINK, LINK_PREFIX } from "./link";
import { tellOfLoss } from "./notices";
import type { Recipe } from "./recipe";
import { stateFromLink, stateToLink } from "./state-link";
import { load, save } from "./storage";

const SAVE_DELAY = 300;

export interface Playground<State extends BaseState = BaseState> {
  readonly state: Readonly<State>;
  readonly history: Readonly<Ref<History>>;
  /** A message about the last action. The next change clears it. */
  readonly notice: Ref<string>;
  readonly isUnsaved: Readonly<Ref<boolean>>;
  readonly error: ComputedRef<GridError | undefined>;
  readonly families: readonly string[];
  /** Changes in a row that have the same `gesture`, as those of one drag do, are undone together. */
  change(fields: Partial<State>, gesture?: object): void;
  travel(way: keyof History): void;
  /** Replaces the input with a generated one, and clears what belonged to the old. */
  generate(recipe: Recipe): void;
  createLink(): Promise<string>;
}

/**
 * While the input is bad, `shown` stays as it last was, so that the page does not jump as someone
 * types.
 */
export function usePlayground<State extends BaseState, Shown>(
  definition: Definition<State, Shown>,
): { playground: Playground<State>; shown: ComputedRef<Shown> } {
  const { name, key = name, initial, families, resets, names, follow } = definition;
  const settings = new Set<unknown>([...BASE_SETTINGS, ...definition.settings]);
  const saved = load(key, ({ state, history: { past, future } }) => ({
    state: restoreState(definition, state),
    history: { past: [...past], future: [...future] },
  }));
  const state = shallowReactive({ ...(saved?.state ?? initial) }) as State;
  const history = shallowRef<History>(saved?.history ?? NO_HISTORY);
  const [notice, isUnsaved] = [ref(""), ref(false)];

  const outcome = computed(() => attempt(() => definition.derive(state)));
  const error = computed(() => (isGridError(outcome.value) ? outcome.value : undefined));
  const shown = computed<Shown>((last) =>
    isGridError(outcome.value) ? (last ?? definition.derive(initial)) : outcome.value,
  );

  let timer: ReturnType<typeof setTimeout> | undefined;
  function flush(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    isUnsaved.value = !save(key, state, history.value);
  }

  /** After an edit, the step that was shown may be another or gone. */
  function apply(fields: object, isEdit: boolean): void {
    const [{ view }, before] = [state, shown.value];
    Object.assign(state, fields);
    if (isEdit && !("view" in fields))
      state.view = follow?.(view, before, shown.value) ?? { ...view, step: null };
    notice.value = "";
    clearTimeout(timer);
    timer = setTimeout(flush, SAVE_DELAY);
  }

  /** How things stood when the last gesture began. */
  let outset: { gesture?: object; state: State; history: History } | undefined;
  function change(fields: Partial<State>, gesture?: object): void {
    const isWork = (field: string): boolean => !settings.has(field);
    const isEdit = Object.entries(fields).some(
      ([field, value]) => isWork(field) && value !== state[field as keyof State],
    );
    if (isEdit) {
      if (!gesture || gesture !== outset?.gesture)
        outset = { gesture, state: { ...state }, history: history.value };
      const work = Object.entries({ ...state, ...fields }).filter(([field]) => isWork(field));
      history.value = record(outset.history, outset.state, Object.fromEntries(work));
    }
    apply(fields, isEdit);
  }

  function generate(recipe: Recipe): void {
    const input = attempt(() => definition.generate(recipe));
    if (isGridError(input)) {
      notice.value = `Cannot generate that: ${input.message}.`;
      return;
    }
    const lost = resets.flatMap((field) => (state[field] !== initial[field] && names[field]) || []);
    const cleared = Object.fromEntries(resets.map((field) => [field, initial[field]]));
    change({ ...cleared, input, recipe, view: FIRST_VIEW } as Partial<State>);
    const list = new Intl.ListFormat("en-US").format(lost);
    notice.value = tellOfLoss(list && `The new input cleared ${list}.`);
  }

  const instance = getCurrentInstance();
  async function scrollHere(): Promise<void> {
    await nextTick();
    const root = instance?.proxy?.$el as HTMLElement;
    root.scrollIntoView({ behavior: "instant" });
    root.querySelector(".stage")?.scrollIntoView({ behavior: "instant", block: "nearest" });
  }

  /** Once it is stored, a link leaves the address, or a reload would open it over later edits. */
  async function openLink(): Promise<void> {
    if (!location.hash.startsWith(LINK_PREFIX)) return;
    try {
      change(await stateFromLink(definition, location.hash));
      flush();
      if (!isUnsaved.value)
        window.history.replaceState(window.history.state, "", location.pathname + location.search);
      notice.value = `Opened the shared link.${saved ? " Undo brings back what was here." : ""}`;
    } catch {
      notice.value = BROKEN_LINK;
    }
    await scrollHere();
  }

  const listeners = new AbortController();
  onMounted(() => {
    const options = { signal: listeners.signal };
    addEventListener("hashchange", openLink, options);
    addEventListener("pagehide", flush, options);
    document.addEventListener("visibilitychange", flush, options);
    playgrounds[name] = {
      read() {
        const read = attempt(() => definition.toCase(state));
        return isGridError(read) ? { error: wordError(read) } : read;
      },
      open(failure) {
        change({ ...definition.fromCase(failure), recipe: null, view: FIRST_VIEW });
        notice.value = "Opened the failing case. Undo brings back what was here.";
        void scrollHere();
      },
    };
    return openLink();
  });
  onUnmounted(() => {
    listeners.abort();
    playgrounds[name] = undefined;
    flush();
  });

  const playground: Playground<State> = {
    ...{ state, history, notice, isUnsaved, error, families, change, generate },
    travel(way) {
      const [fields, moved] = travel(history.value, state, way);
      if (moved === history.value) return;
      [outset, history.value] = [undefined, moved];
      apply(fields, true);
    },
    createLink: async () =>
      location.origin + location.pathname + (await stateToLink(definition, { ...state })),
  };
  return { playground, shown };
}
