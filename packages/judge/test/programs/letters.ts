// Reading and writing the coloring problem, with the colors counted from 0.
const A = 65;

export function readGrid(readLine) {
  const [rows, cols] = readLine().split(" ").map(Number);
  const before = new Int8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const line = readLine();
    for (let col = 0; col < cols; col++) before[row * cols + col] = line.charCodeAt(col) - A;
  }
  return { rows, cols, before };
}

export function formatGrid(after, cols) {
  if (!after) return "IMPOSSIBLE\n";
  const letters = new Uint8Array(after.length);
  for (let at = 0; at < after.length; at++) letters[at] = A + after[at];
  return new TextDecoder().decode(letters).replace(new RegExp(`.{${cols}}`, "g"), "$&\n");
}
