import { type Match, play, playMatch } from "@grid/gamejam-sim";
import { formatAnswer } from "@grid/gamejam-sim/internal";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import { type Fault, FORMAT, linesOf } from "../../answer";

export function checkResult(match: Match, output: string): Fault | undefined {
  const [line, extra] = linesOf(output);
  const claim = /^(goorm|player|tie)[ \t]+(-?\d+)$/.exec(line ?? "");
  if (!claim) {
    const found = line === undefined ? "the output is empty" : `line 1 is ${quote(line)}`;
    return { rule: FORMAT, message: `${found}, expected "goorm SCORE" or "player SCORE"` };
  }
  if (extra !== undefined)
    return { rule: FORMAT, message: `line 2, ${quote(extra)}, follows the answer` };
  const expected = formatAnswer(playMatch(match));
  if (`${claim[1]} ${claim[2]}` === expected) return undefined;
  const games = (["goorm", "player"] as const).map((name) => {
    const { score, collision } = play(match.board, match[name]);
    return `${name} scores ${score} and is stopped by ${describePosition(collision)}`;
  });
  return {
    rule: "wrong-result",
    message: `found ${quote(line)}, expected "${expected}": ${games.join("; ")}`,
  };
}
