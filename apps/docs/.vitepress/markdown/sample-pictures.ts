// Draws a statement's sample from its own text, so that the two cannot disagree.
import { drawColoring, parseColoring } from "@grid/four-coloring";
import { drawMatch, parseMatch } from "@grid/gamejam-sim";
import type { Picture } from "@grid/grid-io";
import { drawMaze, parseMaze } from "@grid/maze-strategy";
import { renderFigure, toFigure } from "./figure";

function drawRecoloring(colors: number, input: string, output: string): Picture {
  const after = output.startsWith("IMPOSSIBLE") ? undefined : parseColoring(output);
  return drawColoring(parseColoring(input), { colors, after });
}

/** The sample's own stones and moves, since ours would give the idea away. */
function drawDialogue(text: string): Picture {
  const [marked, moves] = text.split("---\n").map((run) => run.match(/(?<=^>).*/gm) ?? []);
  const [, row, col] = /^<2\n<(\d+) (\d+)/m.exec(text) ?? [];
  const start = { row: Number(row) - 1, col: Number(col) - 1 };
  return drawMaze(parseMaze(marked.join("\n")), { start, attempts: moves.join("") });
}

/** By the name of the problem's page. */
const DRAWERS: Record<string, (input: string, output: string) => Picture> = {
  coloring: (input, output) => drawRecoloring(4, input, output),
  "coloring-3": (input, output) => drawRecoloring(3, input, output),
  gamejam: (input) => drawMatch(parseMatch(input)),
  maze: drawDialogue,
};

const KOREAN: Record<string, string> = {
  Before: "입력",
  After: "출력",
  "If it becomes B": "B로 바꾸는 경우",
  "If it becomes C": "C로 바꾸는 경우",
  "the cell with no good letter": "어느 글자도 쓸 수 없는 칸",
  "forces its neighbor": "이웃 칸의 글자가 정해짐",
  "matches the cell to its right": "오른쪽 칸과 같음",
  "matches the cell below": "아래쪽 칸과 같음",
  "goorm: 8": "구름이: 8점",
  "player: 3": "플레이어: 3점",
  start: "출발한 칸",
  obeyed: "명령을 따른 칸",
  "passed over": "지나간 칸",
  "around the edge": "가장자리를 넘어감",
  "visited cell that ends the game": "다시 들어가려다 멈춘 칸",
  Walk: "탐험가가 간 길",
  wall: "벽",
  goal: "목적지",
  stone: "돌멩이",
  walk: "이동",
  "blocked attempt": "막힌 시도",
  "durability left": "남은 내구도",
};

function inKorean(text: string): string {
  if (!(text in KOREAN)) throw new Error(`A sample's picture needs Korean for "${text}".`);
  return KOREAN[text];
}

/** The picture's HTML, or nothing on a page that is no statement. */
export function drawSample(page: string, input: string, output = ""): string {
  const [, korean, name = ""] = /^(ko\/)?problems\/(.*)\.md$/.exec(page) ?? [];
  if (!(name in DRAWERS)) return "";
  return renderFigure(toFigure(DRAWERS[name](input, output)), korean ? inKorean : String);
}
