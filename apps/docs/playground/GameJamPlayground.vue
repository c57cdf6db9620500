<script setup lang="ts">
import { type Direction, formatMatch, playMatch, type Position } from "@grid/gamejam-sim";
import { formatAnswer } from "@grid/gamejam-sim/internal";
import { DIRECTIONS, indexOf } from "@grid/grid-io/internal/geometry";
import { checkResult } from "@grid/judge/internal";
import { FIRST_VIEW, type Keystroke, type Stroke } from "@grid/picture/viewer";
import { computed } from "vue";
import CheckLine from "./CheckLine.vue";
import ChoiceGroup from "./ChoiceGroup.vue";
import { GAMEJAM, PLAYERS } from "./gamejam-state";
import GeneratorForm from "./GeneratorForm.vue";
import { perDrag } from "./gesture";
import NumberField from "./NumberField.vue";
import PictureView from "./PictureView.vue";
import PlaygroundFrame from "./PlaygroundFrame.vue";
import TextBox from "./TextBox.vue";
import { usePlayground } from "./use-playground";

const { playground, shown } = usePlayground(GAMEJAM);
const { state, change, error, notice } = playground;
const board = computed(() => shown.value.match.board);
const check = computed(() =>
  state.output.trim() && !error.value
    ? { fault: checkResult(shown.value.match, state.output) }
    : undefined,
);

/** Digits make one number until a pause of this many milliseconds. */
const PAUSE = 2000;

const isInRange = (count: number): boolean =>
  Number.isInteger(count) && count >= 1 && count <= board.value.size;

function refuse(count: number | string): void {
  notice.value = `Not changed: a count must be from 1 to ${board.value.size}, and this is ${count || "0"}.`;
}

function instruct(
  cells: readonly Position[],
  { count, direction }: { count?: number; direction?: string },
  gesture?: object,
): void {
  if (count !== undefined && !isInRange(count)) return refuse(count);
  const { size } = board.value;
  const [counts, directions] = [board.value.counts.slice(), board.value.directions.slice()];
  for (const cell of cells) {
    if (count) counts[indexOf(cell, size)] = count;
    if (direction) directions[indexOf(cell, size)] = direction.charCodeAt(0);
  }
  const input = formatMatch({ ...shown.value.match, board: { size, counts, directions } });
  change({ input }, gesture);
}

const dragOf = perDrag(() => ({}));
let number: { old: number; digits: string; time: number } | undefined;

function draw(stroke: Stroke): void {
  const { panel, cells } = stroke;
  const [owner, drag] = [PLAYERS.at(panel), dragOf(stroke)];
  if (owner && state.tool === "instruction")
    return instruct(cells, { count: Number(state.count), direction: state.direction }, drag);
  const input = formatMatch({ ...shown.value.match, [owner ?? "player"]: cells.at(-1) });
  // A board must not follow a start that is under the pointer.
  change({ input, ...(owner && { view: { ...state.view, step: null } }) }, drag);
}

/** A number that grows out of range puts back the count from before its first digit. */
function typeDigit(cell: Position, digit: string): void {
  const time = performance.now();
  if (!number || time - number.time > PAUSE)
    number = { old: board.value.counts[indexOf(cell, board.value.size)], digits: "", time };
  Object.assign(number, { digits: number.digits + digit, time });
  const count = Number(number.digits);
  instruct([cell], { count: isInRange(count) ? count : number.old }, number);
  if (isInRange(count)) return;
  refuse(number.digits);
  number = undefined;
}

function type({ panel, cell, key, continues }: Keystroke): void {
  if (panel >= PLAYERS.length) return;
  if (!continues) number = undefined;
  if (/\d/.test(key)) return typeDigit(cell, key);
  number = undefined;
  const count = board.value.counts[indexOf(cell, board.value.size)];
  if (DIRECTIONS.includes(key as Direction)) instruct([cell], { direction: key });
  else if (key === "+" || key === "-") instruct([cell], { count: count + (key === "+" ? 1 : -1) });
}
</script>

<template>
  <PlaygroundFrame
    :playground="playground"
    :result="() => `${formatAnswer(playMatch(shown.match))}\n`"
  >
    <template #settings>
      <div class="controls">
        <ChoiceGroup
          label="A click sets"
          :choices="{ start: 'A start', instruction: 'An instruction' }"
          :chosen="state.tool"
          @choose="(tool) => change({ tool })"
        />
        <label>
          <input
            type="checkbox"
            :checked="state.heatMap"
            @change="change({ heatMap: !state.heatMap, view: { ...state.view, panel: 2 } })"
          />Heat map
        </label>
      </div>
      <div v-if="state.tool === 'instruction'" class="controls">
        <NumberField
          label="Count"
          :text="state.count"
          :min="1"
          :max="board.size"
          @edit="change({ count: $event })"
        />
        <ChoiceGroup
          label="Direction"
          :choices="{ U: 'U', D: 'D', L: 'L', R: 'R' }"
          :chosen="state.direction"
          @choose="(direction) => change({ direction })"
        />
      </div>
    </template>

    <PictureView
      :picture="shown.picture"
      :view="state.view"
      is-editable
      @view="(view) => change({ view })"
      @stroke="draw"
      @key="type"
    />
    <p class="help">
      Click or drag on a board to set its own start, or on the heat map to set the player's. Or
      focus a board, move with the arrow keys and press Space. Type a number, U, D, L, R, + or - to
      change a cell.
    </p>

    <template #text>
      <TextBox
        label="Answer to check, as your program printed it"
        :text="state.output"
        :rows="1"
        @edit="(output, gesture) => change({ output }, gesture)"
      />
      <CheckLine :check="check" />
      <GeneratorForm :playground="playground" @generate="playground.generate" />
      <TextBox
        label="Input, to type or paste over"
        :text="state.input"
        :rows="7"
        :error="error"
        @edit="
          (input, gesture, isPasted) =>
            change({ input, ...(isPasted && { view: FIRST_VIEW }) }, gesture)
        "
      />
    </template>
  </PlaygroundFrame>
</template>
