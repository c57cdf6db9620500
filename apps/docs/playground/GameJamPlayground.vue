<script setup lang="ts">
import {
  type Direction,
  drawMatch,
  formatMatch,
  generateMatch,
  parseMatch,
  playMatch,
  type Position,
} from "@grid/gamejam-sim";
import { ref } from "vue";
import ChoiceGroup from "./ChoiceGroup.vue";
import { isFlag, isText } from "./link";
import PictureView from "./PictureView.vue";
import PlaygroundFrame from "./PlaygroundFrame.vue";
import { usePlayground } from "./use-playground";

const { state, view, session } = usePlayground(
  {
    input:
      "5\n1 1\n4 4\n2R 1D 1D 3L 1U\n1U 2R 4R 1D 2L\n5D 2D 1R 2U 1L\n1R 3U 1L 2R 1U\n2U 1L 3R 1D 1R\n",
    heatMap: false,
  },
  { input: isText, heatMap: isFlag },
  ({ input, heatMap }) => {
    const match = parseMatch(input);
    return { match, picture: drawMatch(match, { heatMap }) };
  },
);
const tool = ref<"goorm" | "player" | "instruction">("goorm");
const brush = ref<{ count: number; direction: Direction }>({ count: 1, direction: "R" });

function edit({ row, col }: Position, change: (count: number) => number, direction?: string): void {
  const { match } = view.value;
  const { size } = match.board;
  const [counts, directions] = [match.board.counts.slice(), match.board.directions.slice()];
  const index = row * size + col;
  counts[index] = Math.max(1, Math.min(size, Math.round(change(counts[index]))));
  if (direction) directions[index] = direction.charCodeAt(0);
  state.input = formatMatch({ ...match, board: { size, counts, directions } });
}

function pick(cell: Position): void {
  if (tool.value === "instruction") edit(cell, () => brush.value.count, brush.value.direction);
  else state.input = formatMatch({ ...view.value.match, [tool.value]: cell });
}

function type(cell: Position, { key }: { key: string }): void {
  if ("UDLR".includes(key)) edit(cell, (count) => count, key);
  else if (/[1-9]/.test(key)) edit(cell, () => Number(key));
  else if ("+-".includes(key)) edit(cell, (count) => count + (key === "+" ? 1 : -1));
}

function result(): string {
  const { winner, goorm, player } = playMatch(view.value.match);
  return `${winner} ${Math.max(goorm, player)}\n`;
}
</script>

<template>
  <PlaygroundFrame
    :session="session"
    :families="['random', 'short', 'laps', 'drift', 'tour']"
    :generate="(options) => formatMatch(generateMatch(options))"
    :result="result"
    @replace="state.input = $event"
  >
    <div class="controls">
      <ChoiceGroup
        v-model="tool"
        label="A click sets"
        :choices="{
          goorm: 'goorm\'s start',
          player: 'the player\'s start',
          instruction: 'an instruction',
        }"
      />
      <label><input v-model="state.heatMap" type="checkbox" />Heat map</label>
    </div>
    <div v-if="tool === 'instruction'" class="controls">
      <label
        >Count
        <input v-model.number="brush.count" type="number" min="1" :max="view.match.board.size"
      /></label>
      <ChoiceGroup
        v-model="brush.direction"
        label="Direction"
        :choices="{ U: 'U', D: 'D', L: 'L', R: 'R' }"
      />
    </div>
    <PictureView
      :picture="view.picture"
      :rows="view.match.board.size"
      :cols="view.match.board.size"
      :across="10"
      :follow="tool === 'instruction' ? undefined : view.match[tool]"
      help="Click or drag. Or focus a board, move with the arrow keys and press Space. Type U, D, L, R, a digit, + or - to change a cell."
      @pick="pick"
      @type="type"
    />
  </PlaygroundFrame>
</template>
