<script setup lang="ts">
import {
  drawColoring,
  formatColoring,
  generateColoring,
  type Grid,
  parseColoring,
  type Position,
  recolor,
  solveColoring,
} from "@grid/four-coloring";
import { computed, ref, watch } from "vue";
import ChoiceGroup from "./ChoiceGroup.vue";
import { isCount, isOneOf, isText } from "./link";
import PictureView from "./PictureView.vue";
import PlaygroundFrame from "./PlaygroundFrame.vue";
import { usePlayground } from "./use-playground";

interface ColoringState {
  input: string;
  colors: number;
  method: "smallest" | "checkerboard";
  mode: "solve" | "hand";
  /** The reader's own answer. Until they begin, it is the input again. */
  answer: string;
}

const { state, view, session } = usePlayground(
  {
    input: "4 5\nAABCC\nBABCA\nCCBAA\nABBCB\n",
    colors: 4,
    method: "smallest",
    mode: "solve",
    answer: "",
  } as ColoringState,
  {
    input: isText,
    colors: isCount,
    method: isOneOf("smallest", "checkerboard"),
    mode: isOneOf("solve", "hand"),
    answer: isText,
  },
  ({ input, colors, method, mode, answer }) => {
    const before = parseColoring(input, { colors });
    let after: Grid | undefined;
    let trouble: Position | undefined;
    if (mode === "hand") {
      after = answer ? parseColoring(answer, { colors: 26 }) : before;
    } else if (colors === 4) {
      after = recolor(before, { method });
    } else {
      const result = solveColoring(before, { colors });
      if (result.status === "solved") after = result.grid;
      else trouble = result.proof.position;
    }
    return { before, after, trouble, picture: drawColoring(before, { colors, after }) };
  },
);

const letters = computed(() => [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, state.colors)]);
const brush = ref("A");
watch(letters, () => letters.value.includes(brush.value) || (brush.value = "A"));

function paint({ row, col }: Position, panel: number, letter: string): void {
  if (!letters.value.includes(letter)) return;
  const { before, after } = view.value;
  const isAnswer = state.mode === "hand" && panel === 1;
  const grid = isAnswer && after ? after : before;
  const cells = grid.cells.slice();
  cells[row * grid.cols + col] = letter.charCodeAt(0);
  state[isAnswer ? "answer" : "input"] = formatColoring({ ...grid, cells }, { header: true });
}
</script>

<template>
  <PlaygroundFrame
    :session="session"
    :families="['random', 'one-letter', 'thin', 'solvable', 'impossible']"
    :generate="
      ({ size, ...rest }) =>
        formatColoring(
          generateColoring({ rows: size, cols: size, colors: state.colors, ...rest }),
          { header: true },
        )
    "
    :result="() => (view.after ? formatColoring(view.after) : 'IMPOSSIBLE\n')"
    @replace="(input) => Object.assign(state, { input, answer: '' })"
  >
    <template #settings>
      <ChoiceGroup
        v-model="state.mode"
        label="Mode"
        :choices="{ solve: 'Solve it for me', hand: 'Color by hand' }"
      />
      <div class="controls">
        <label>
          Colors
          <select v-model="state.colors">
            <option v-for="count in 25" :key="count" :value="count + 1">{{ count + 1 }}</option>
          </select>
        </label>
        <label v-if="state.mode === 'solve' && state.colors === 4">
          Method
          <select v-model="state.method">
            <option>smallest</option>
            <option>checkerboard</option>
          </select>
        </label>
      </div>
      <p v-if="session.error.value?.code === 'unknown-letter'" class="notice">
        The input has a letter outside this palette. Edit it, choose more colors, or generate a new
        one.
      </p>
    </template>
    <ChoiceGroup
      v-model="brush"
      label="A click sets"
      :choices="Object.fromEntries(letters.map((letter) => [letter, letter]))"
    />
    <PictureView
      :picture="view.picture"
      :rows="view.before.rows"
      :cols="view.before.cols"
      :across="14"
      :follow="view.trouble"
      :help="`${state.mode === 'hand' ? 'Paint the After grid until no violation is left.' : 'Click or drag to change the input.'} Or focus a grid, move with the arrow keys and type a letter.`"
      @pick="(cell, { panel }) => paint(cell, panel, brush)"
      @type="(cell, { panel, key }) => paint(cell, panel, key)"
    />
  </PlaygroundFrame>
</template>
