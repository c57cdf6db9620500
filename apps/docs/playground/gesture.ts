import type { Stroke } from "@grid/picture/viewer";

/** Gives what `begin` made at the start of a stroke, for as long as its drag goes on. */
export function perDrag<Drag extends object>(
  begin: (stroke: Stroke) => Drag,
): (stroke: Stroke) => Drag {
  let drag: Drag | undefined;
  return (stroke) => (drag = stroke.isDrag && drag ? drag : begin(stroke));
}
