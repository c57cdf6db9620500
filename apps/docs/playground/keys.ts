import type { Direction } from "@grid/grid-io";

export const ARROW_KEYS: Partial<
  Record<string, { direction: Direction; down: number; right: number }>
> = {
  ArrowLeft: { direction: "L", down: 0, right: -1 },
  ArrowUp: { direction: "U", down: -1, right: 0 },
  ArrowDown: { direction: "D", down: 1, right: 0 },
  ArrowRight: { direction: "R", down: 0, right: 1 },
};

/** The browser's own shortcuts are left alone. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
