// Usage: gamejam.cjs [MISTAKE]. With no mistake this is right.
const mistake = process.argv[2];
const words = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const [size, ...starts] = words.slice(0, 5).map(Number);
const digits = { "reads-one-digit": 1, "reads-two-digits": 2 }[mistake] ?? 3;
const wrap = (value) => (mistake === "negative-remainder" ? value : value + size) % size;
const createVisited = () => Array.from({ length: size }, () => Array(size).fill(false));
const shared = createVisited();

function score(row, col) {
  const visited = mistake === "shares-visited-cells" ? shared : createVisited();
  let total = 0;
  while (!visited[row][col] && total < (mistake === "caps-the-walk" ? 10_000 : Infinity)) {
    const word = words[5 + row * size + col];
    for (let left = parseInt(word.slice(0, digits)); left > 0; left--) {
      if (!visited[row][col]) total++;
      else if (mistake !== "stops-only-on-landing") break;
      visited[row][col] = true;
      row = wrap(row + word.endsWith("D") - word.endsWith("U"));
      col = wrap(col + word.endsWith("R") - word.endsWith("L"));
    }
  }
  return total;
}

const [goorm, player] = [0, 2].map((at) => score(starts[at] - 1, starts[at + 1] - 1));
console.log(goorm > player ? `goorm ${goorm}` : `player ${player}`);
