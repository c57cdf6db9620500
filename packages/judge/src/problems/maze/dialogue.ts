import type { Direction, Position } from "@grid/grid-io";
import { describePosition, DIRECTIONS } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import { createReferee, type Maze, type Referee } from "@grid/maze-strategy";
import { type Fault, FORMAT } from "../../answer";
import type { Dialogue } from "../../judging";

export const REACHED_LINE = "0 0 0";
export const FAILED_LINE = "-1 -1 -1";

/** The judge's side of run 2. */
export class WalkDialogue implements Dialogue {
  readonly opening: string;
  /** The legal moves that the solution has made. */
  attempts = "";
  /** The line that was not a move, if there was one. */
  badMove?: string;
  private readonly referee: Referee;

  constructor(
    readonly marked: Maze,
    readonly start: Position,
  ) {
    this.referee = createReferee(marked, start);
    this.opening = `2\n${this.observation()}`;
  }

  get setup(): { marked: Maze; start: Position } {
    return { marked: this.marked, start: this.start };
  }

  get isOver(): boolean {
    return this.referee.status !== "walking";
  }

  reply(line: string): { text?: string; fault?: Fault } {
    const move = `move ${this.referee.moves + 1}`;
    if (!DIRECTIONS.includes(line as Direction)) {
      this.badMove = line;
      return {
        fault: {
          rule: FORMAT,
          message: `${move} is ${quote(line)}, expected U, D, L or R alone on a line`,
        },
      };
    }
    const { blocked } = this.referee.step(line as Direction);
    this.attempts += line;
    const { status, position } = this.referee;
    if (status === "walking") return { text: this.observation() };
    if (status === "reached") return { text: `${REACHED_LINE}\n` };
    const place = describePosition(position);
    const fault = blocked
      ? {
          rule: "blocked-second-attempt",
          message: `${move} (${line}) was blocked, and it was the second attempt from ${place}, so that cell collapsed under the walker`,
        }
      : {
          rule: "spent-cell",
          message: `${move} (${line}) stepped onto ${place}, which had no durability left after two attempts from it`,
        };
    return { text: `${FAILED_LINE}\n`, fault: { ...fault, position } };
  }

  /** For a solution that ended without a fault, but short of the goal. */
  unfinished(): Fault | undefined {
    if (this.isOver) return undefined;
    const { moves, position } = this.referee;
    const message = `the solution ended before move ${moves + 1}, with the walker at ${describePosition(position)}`;
    return { rule: "unfinished-walk", message, position };
  }

  private observation(): string {
    const { row, col, stone } = this.referee.observe();
    return `${row + 1} ${col + 1} ${Number(stone)}\n`;
  }
}

export function beginDialogue({ marked, start }: WalkDialogue["setup"]): Dialogue {
  return new WalkDialogue(marked, start);
}
