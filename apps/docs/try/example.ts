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

/** What is left of the example is no one's work, and would mislead once another problem is pasted over it. */
export function withoutExample(problem: Problem): Problem {
  const { program, input, shape, reference } = problem;
  if (input === EXAMPLE.input || program.includes(TITLE)) return problem;
  return {
    ...problem,
    shape: shape === EXAMPLE.shape ? null : shape,
    reference: reference === EXAMPLE.reference ? "" : reference,
  };
}
