import { type Match, playMatch, scoreAllStarts } from "@grid/gamejam-sim";
import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import { plural } from "@grid/grid-io/internal/text";
import { formatTable } from "../../io/table";
import type { Analysis } from "../commands";

const MOST_BINS = 10;
const LONGEST_BAR = 30;

interface Bin {
  from: number;
  to: number;
  starts: number;
}

function binScores(sorted: Int32Array): Bin[] {
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const width = Math.ceil((most - least + 1) / MOST_BINS);
  const bins: Bin[] = [];
  for (let from = least; from <= most; from += width) {
    bins.push({ from, to: Math.min(most, from + width - 1), starts: 0 });
  }
  for (const score of sorted) bins[Math.floor((score - least) / width)].starts++;
  return bins;
}

export function analyzeMatch(match: Match): Analysis {
  const { size } = match.board;
  const scores = scoreAllStarts(match.board);
  const sorted = scores.slice().sort();
  const [best, worst] = [sorted[sorted.length - 1], sorted[0]].map((score) => ({
    score,
    start: positionOf(scores.indexOf(score), size),
    starts: sorted.lastIndexOf(score) - sorted.indexOf(score) + 1,
  }));
  const meanScore = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const medianScore = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const histogram = binScores(sorted);
  const result = playMatch(match);

  const describe = ({ score, start, starts }: typeof best): string =>
    `${score}, from ${describePosition(start)}${starts > 1 ? ` and ${plural(starts - 1, "other start")}` : ""}`;
  const tallest = Math.max(...histogram.map((bin) => bin.starts));
  const bars = histogram.map(({ from, to, starts }) => {
    const bar = "#".repeat(Math.ceil((LONGEST_BAR * starts) / tallest));
    const count = `${starts}`.padStart(`${tallest}`.length);
    return [from === to ? `${from}` : `${from} to ${to}`, `${count} ${bar}`.trimEnd()] as const;
  });
  const summary = formatTable([
    ["Size", `${size} x ${size}`],
    ["Match", `goorm ${result.goorm}, player ${result.player}`],
    ["Best score", describe(best)],
    ["Worst score", describe(worst)],
    ["Mean score", meanScore.toFixed(2)],
    ["Median score", medianScore],
  ]);
  const text = `${summary}\n${formatTable([["Score", "Starts"], ...bars])}`;
  return {
    ok: true,
    text,
    json: { size, match: result, best, worst, meanScore, medianScore, histogram },
  };
}
