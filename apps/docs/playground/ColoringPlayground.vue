<script setup lang="ts">
import { formatColoring, isGridError, parseColoring, type Position } from "@grid/four-coloring";
import { alphabetOf, HOLE, IMPOSSIBLE, MOST_COLORS, TO_FILL } from "@grid/four-coloring/internal";
import { indexOf } from "@grid/grid-io/internal/geometry";
import { claimsImpossible } from "@grid/judge/internal";
import { FIRST_VIEW } from "@grid/picture/viewer";
import { computed } from "vue";
import CheckLine from "./CheckLine.vue";
import ChoiceGroup from "./ChoiceGroup.vue";
import { hasSizeOf, overhangs, paintAnswer } from "./coloring-answer";
import { COLORING, type ColoringState, THREE_COLORS, toInput } from "./coloring-state";
import { attempt } from "./definition";
import GeneratorForm from "./GeneratorForm.vue";
import { perDrag } from "./gesture";
import { tellOfLoss } from "./notices";
import NumberField from "./NumberField.vue";
import PictureView from "./PictureView.vue";
import PlaygroundFrame from "./PlaygroundFrame.vue";
import { LONGEST_SIDE } from "./recipe";
import TextBox from "./TextBox.vue";
import { usePlayground } from "./use-playground";

const props = defineProps<{ colors?: 3 }>();
const { playground, shown } = usePlayground(props.colors ? THREE_COLORS : COLORING);
const { state, change, error, notice } = playground;
const isFilling = computed(() => state.mode === "fill");
const isClaimed = computed(() => claimsImpossible(state.output));
/** The text behind the first panel. */
const source = computed(() => (isFilling.value ? "plan" : "input"));

const [FREE, GAP] = [String.fromCharCode(TO_FILL), String.fromCharCode(HOLE)];
const brushes = computed<Record<string, string>>(() => ({
  ...(isFilling.value && { [GAP]: "Hole", [FREE]: "Free" }),
  ...Object.fromEntries(Array.from(alphabetOf(state.colors), (letter) => [letter, letter])),
}));
const brush = computed(() => (state.brush in brushes.value ? state.brush : "A"));
const beginPainting = (): { cuts: boolean } => ({
  cuts: overhangs(shown.value.grid, state.output),
});
const dragOf = perDrag(beginPainting);

const HELP = {
  solve: "Click or drag on Before to change the input.",
  hand: 'Paint After until no violation is left. If that cannot be done, choose "It is impossible".',
  fill: "Paint holes and fixed letters on the plan, and the rest is filled. For exam seating, a letter is a version and a hole is an aisle.",
};

function paint(
  panel: number,
  cells: readonly Position[],
  letter: string,
  gesture = beginPainting(),
): void {
  const { grid, stray } = shown.value;
  if (!(letter in brushes.value)) {
    notice.value = `Not changed: ${letter} is not one of the ${state.colors} letters.`;
  } else if (panel === 0) {
    const painted = { ...grid, cells: grid.cells.slice() };
    for (const cell of cells) painted.cells[indexOf(cell, grid.cols)] = letter.charCodeAt(0);
    change({ [source.value]: (isFilling.value ? formatColoring : toInput)(painted) }, gesture);
  } else if (state.mode !== "hand" || stray) {
    return;
  } else if (isClaimed.value) {
    notice.value = 'Not changed: choose "A coloring" to paint an answer.';
  } else {
    change({ output: paintAnswer(grid, state.output, cells, letter) }, gesture);
    notice.value = tellOfLoss(gesture.cuts && "The answer was cut to the grid's size.");
  }
}

function claim(isImpossible: boolean): void {
  if (isImpossible === isClaimed.value) return;
  const isReplaced = isImpossible && state.output.trim() !== "";
  reframe({ output: isImpossible ? `${IMPOSSIBLE}\n` : "" });
  notice.value = tellOfLoss(isReplaced && "The claim replaced your coloring.");
}

/** For a change after which the old place in the picture means nothing. */
function reframe(fields: Partial<ColoringState>, gesture?: object): void {
  change({ ...fields, view: FIRST_VIEW }, gesture);
}

/** With a seed, the letters are used evenly. */
function startPlan(plan: string, gesture?: object): void {
  reframe({ plan, shuffle: state.shuffle ?? 0 }, gesture);
}

function startEmptyPlan(): void {
  startPlan(`${FREE.repeat(Number(state.columns))}\n`.repeat(Number(state.rows)));
}

/** An answer to the old grid goes with it. One that was pasted ahead of its input stays. */
function pasteInput(input: string, gesture: object): void {
  const grid = attempt(() => parseColoring(input, { colors: MOST_COLORS }));
  const isOutdated =
    !isGridError(grid) &&
    hasSizeOf(shown.value.grid, state.output) &&
    !hasSizeOf(grid, state.output);
  reframe({ input, ...(isOutdated && { output: "" }) }, gesture);
  notice.value = tellOfLoss(isOutdated && "The answer to the old grid was cleared.");
}

function setSource(text: string, gesture: object, isPasted: boolean): void {
  if (!isPasted) change({ [source.value]: text }, gesture);
  else (isFilling.value ? startPlan : pasteInput)(text, gesture);
}

const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;
</script>

<template>
  <PlaygroundFrame :playground="playground" :result="shown.result" :table="shown.table">
    <template #settings>
      <ChoiceGroup
        label="Mode"
        :choices="{ solve: 'Solve it for me', hand: 'Color by hand', fill: 'Fill a plan' }"
        :chosen="state.mode"
        @choose="(mode) => reframe({ mode })"
      />
      <div class="controls">
        <label>
          Colors
          <select :value="state.colors" @change="reframe({ colors: Number(valueOf($event)) })">
            <option v-for="count in MOST_COLORS - 1" :key="count">{{ count + 1 }}</option>
          </select>
        </label>
        <button v-if="isFilling" @click="change({ shuffle: (state.shuffle ?? 0) + 1 })">
          Shuffle
        </button>
        <ChoiceGroup
          label="A click sets"
          :choices="brushes"
          :chosen="brush"
          @choose="(letter) => change({ brush: letter })"
        />
      </div>
      <ChoiceGroup
        v-if="state.mode === 'hand'"
        label="My answer"
        :choices="{ coloring: 'A coloring', impossible: 'It is impossible' }"
        :chosen="isClaimed ? 'impossible' : 'coloring'"
        @choose="claim($event === 'impossible')"
      />
    </template>

    <PictureView
      :picture="shown.picture"
      :view="state.view"
      is-editable
      @view="(view) => change({ view })"
      @stroke="paint($event.panel, $event.cells, brush, dragOf($event))"
      @key="paint($event.panel, [$event.cell], $event.key)"
    />
    <p class="help">
      {{ HELP[state.mode] }} Or focus a grid, move with the arrow keys and type a letter.
    </p>
    <details v-if="state.mode === 'solve' && state.colors === 4" class="help">
      <summary>Choose our method (spoiler)</summary>
      <ChoiceGroup
        label="Method"
        :choices="{ smallest: 'smallest', checkerboard: 'checkerboard' }"
        :chosen="state.method"
        @choose="(method) => change({ method })"
      />
    </details>

    <template #text>
      <form v-if="isFilling" class="controls" @submit.prevent="startEmptyPlan">
        <NumberField
          label="Rows"
          :text="state.rows"
          :min="1"
          :max="LONGEST_SIDE"
          @edit="change({ rows: $event })"
        />
        <NumberField
          label="Columns"
          :text="state.columns"
          :min="1"
          :max="LONGEST_SIDE"
          @edit="change({ columns: $event })"
        />
        <button>New plan</button>
      </form>
      <template v-else>
        <TextBox
          label="Answer to check, as your program printed it"
          :text="state.output"
          :rows="4"
          @edit="(output, gesture) => reframe({ output, mode: 'hand' }, gesture)"
        />
        <CheckLine :check="error ? undefined : shown.check" />
        <GeneratorForm
          :playground="playground"
          @generate="playground.generate({ ...$event, colors: state.colors })"
        />
      </template>
      <TextBox
        :label="`${isFilling ? 'Plan' : 'Input'}, to type or paste over`"
        :text="state[source]"
        :rows="7"
        :error="error ?? shown.stray"
        @edit="setSource"
      />
    </template>
  </PlaygroundFrame>
</template>
