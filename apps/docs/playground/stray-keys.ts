// After a reload, Back or a link, nothing has the focus, so keys reach no part of the page.
import { onMounted, onUnmounted, type Ref } from "vue";

function isOnScreen(element: HTMLElement): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Offers such keys to an element that is on screen. It gets the focus once `press` takes one. */
export function useStrayKeys(
  root: Readonly<Ref<HTMLElement | null>>,
  press: (event: KeyboardEvent) => void,
): void {
  /** A key that began to scroll the page goes on doing so as the element comes into view. */
  let passed: string | undefined;

  function offer(event: KeyboardEvent): void {
    const [element, target] = [root.value, event.target as HTMLElement];
    // The theme parks the focus on an element that is no control.
    const isStray = target.tabIndex < 0 && !target.isContentEditable;
    if (!element || !isStray || event.defaultPrevented) return;
    if (event.key !== passed && isOnScreen(element)) press(event);
    if (event.defaultPrevented) element.focus({ preventScroll: true });
    else passed = event.key;
  }

  onMounted(() => addEventListener("keydown", offer));
  onUnmounted(() => removeEventListener("keydown", offer));
}
