import { type GridError, isGridError } from "@grid/grid-io";
import {
  computed,
  type ComputedRef,
  onMounted,
  onUnmounted,
  type Ref,
  ref,
  shallowReactive,
} from "vue";
import { type Checks, decodeLink, encodeLink, LINK_PREFIX } from "./link";

/** The largest side that the libraries draw. */
export const LONGEST_SIDE = 512;

/** What the frame around every playground needs. */
export interface Session {
  /** The input text is the one source of truth: an edit in the picture rewrites it. */
  readonly state: { input: string };
  readonly notice: Ref<string>;
  readonly error: ComputedRef<GridError | undefined>;
  readonly createLink: () => Promise<string>;
}

/** Gives a `GridError` instead of throwing it. */
export function attempt<Value>(action: () => Value): Value | GridError {
  try {
    return action();
  } catch (error) {
    if (isGridError(error)) return error;
    throw error;
  }
}

/**
 * Keeps a playground's state, opens links into it, and derives what it shows. While the state is
 * bad, `view` stays as it last was, so that the page does not jump as someone types.
 */
export function usePlayground<State extends { input: string }, View>(
  initial: State,
  checks: Checks<State>,
  derive: (state: State) => View,
): { state: State; view: ComputedRef<View>; session: Session } {
  const state = shallowReactive({ ...initial }) as State;
  const notice = ref("");
  const outcome = computed(() => attempt(() => derive(state)));
  const error = computed(() => (isGridError(outcome.value) ? outcome.value : undefined));
  const view = computed<View>((last) =>
    isGridError(outcome.value) ? (last ?? derive(initial)) : outcome.value,
  );

  async function openLink(): Promise<void> {
    if (!location.hash.startsWith(LINK_PREFIX)) return;
    try {
      Object.assign(state, initial, await decodeLink(location.hash, checks));
      notice.value = "Opened the shared link.";
    } catch {
      notice.value =
        "This link is broken, perhaps cut short when it was copied, so it was not opened.";
    }
    document.getElementById("playground")?.scrollIntoView();
  }
  onMounted(() => {
    addEventListener("hashchange", openLink);
    return openLink();
  });
  onUnmounted(() => removeEventListener("hashchange", openLink));

  const createLink = async (): Promise<string> =>
    location.origin + location.pathname + (await encodeLink(state));
  return { state, view, session: { state, notice, error, createLink } };
}
