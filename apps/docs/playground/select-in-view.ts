/** Where the text before an offset ends, in pixels. Only a twin of the box can tell. */
function measure(box: HTMLTextAreaElement, offset: number): { x: number; y: number } {
  const twin = box.cloneNode() as HTMLTextAreaElement;
  twin.style.cssText = "position:absolute;width:0;height:0;min-height:0;overflow:hidden";
  const lines = box.value.slice(0, offset).split("\n");
  twin.value = "\n".repeat(lines.length - 1) + lines[lines.length - 1];
  box.after(twin);
  const place = { x: twin.scrollWidth, y: twin.scrollHeight };
  twin.remove();
  return place;
}

/** Selects a character of a box that does not wrap. A browser does not scroll to it by itself. */
export function selectInView(box: HTMLTextAreaElement, offset: number): void {
  box.focus({ preventScroll: true });
  box.setSelectionRange(offset, offset + 1);
  const { x, y } = measure(box, offset);
  box.scrollTo(x - box.clientWidth / 2, y - box.clientHeight / 2);
  box.scrollIntoView({ block: "nearest", behavior: "instant" });
}
