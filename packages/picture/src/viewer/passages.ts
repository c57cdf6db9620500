// Numbers the lines of the texts that ../passage.ts writes, and brings their marks into view.

/** In pixels: what is kept in view before a mark. */
const LEAD = { above: 80, beside: 160 };

/** The style sheet shows the numbers, so that they are not copied with the text. */
function numberLines(piece: HTMLElement): void {
  const [first, last] = [Number(piece.dataset.first), Number(piece.dataset.last)];
  const numbers = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  piece.dataset.numbers ??= numbers.join("\n");
}

function scrollToMark(box: HTMLElement): void {
  const place = box.querySelector("i")?.getBoundingClientRect();
  if (!place) return;
  const { top, left, right } = box.getBoundingClientRect();
  box.scrollTop += place.top - top - LEAD.above;
  if (place.left > right - LEAD.beside / 4) box.scrollLeft += place.left - left - LEAD.beside;
}

export function preparePassages(): void {
  for (const box of document.querySelectorAll<HTMLElement>(".text")) {
    const numberOpenPieces = (): void =>
      box.querySelectorAll<HTMLElement>(":scope > pre, [open] > pre").forEach(numberLines);
    box.addEventListener("toggle", numberOpenPieces, { capture: true });
    // Here the arrow keys scroll, and do not step the picture.
    box.addEventListener("keydown", (event) => event.stopPropagation());
    numberOpenPieces();
    scrollToMark(box);
  }
}
