/** Adds a value to a running 32-bit hash. A collision costs shrinking one candidate, no more. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 1;
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** A hash of each row and of each column, so that lines that are alike can be told in O(1). */
export function hashLines(
  cells: ArrayLike<number | bigint>,
  width: number,
): { rows: Int32Array; cols: Int32Array } {
  const [rows, cols] = [new Int32Array(cells.length / width), new Int32Array(width)];
  for (let row = 0, at = 0; row < rows.length; row++) {
    for (let col = 0; col < width; col++, at++) {
      rows[row] = mix(rows[row], Number(cells[at]));
      cols[col] = mix(cols[col], Number(cells[at]));
    }
  }
  return { rows, cols };
}
