import { BLANK, type Problem, type Settled } from "./problem";

/** The program never looks upward, which the sample does not show. */
export const EXAMPLE: Settled = {
  ...BLANK,
  program: `# Count the rooms: floor cells (.) that are joined by their sides.
n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
rooms = 0
for row in range(n):
    for col in range(m):
        if grid[row][col] == ".":
            rooms += 1
            grid[row][col] = "#"
            todo = [(row, col)]
            while todo:
                r, c = todo.pop()
                for y, x in (r + 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= y < n and 0 <= x < m and grid[y][x] == ".":
                        grid[y][x] = "#"
                        todo.append((y, x))
print(rooms)
`,
  input: "3 5\n..#..\n.##.#\n#.#..\n",
  answer: "3\n",
  shape: "n m\nn x m chars .#\nn,m <= 20\n",
  reference: `n, m = map(int, input().split())
floor = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "."}

def clear(r, c):
    if (r, c) in floor:
        floor.remove((r, c))
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            clear(y, x)

rooms = 0
while floor:
    clear(*min(floor))
    rooms += 1
print(rooms)
`,
};

const TITLE = EXAMPLE.program.split("\n", 1)[0];

/** False once another problem has been pasted over it, or if it never was. */
const isExample = ({ program, input }: Problem): boolean =>
  input === EXAMPLE.input || program.includes(TITLE);

/**
 * Makes a change, and drops what it leaves of the example, which is no one's work and would mislead:
 * the shape with any new sample, and the reference once the program is another too.
 */
export function changeOverExample(before: Problem, fields: Partial<Problem>): Problem {
  const after = { ...before, ...fields };
  if (!isExample(before)) return after;
  const dropsShape = after.shape === EXAMPLE.shape && after.input !== before.input;
  const dropsReference = after.reference === EXAMPLE.reference && !isExample(after);
  return { ...after, ...(dropsShape && { shape: null }), ...(dropsReference && { reference: "" }) };
}
