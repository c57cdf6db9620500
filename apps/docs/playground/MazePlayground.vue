<script setup lang="ts">
import { cellAt, isGridError, type Position } from "@grid/grid-io";
import { createMaze, formatMaze, generateMaze } from "@grid/maze-strategy";
import { ref } from "vue";
import BlindWalk from "./BlindWalk.vue";
import ChoiceGroup from "./ChoiceGroup.vue";
import { cellPosition, CHECKS, derive, INITIAL, type MazeState } from "./maze-state";
import PictureView from "./PictureView.vue";
import PlaygroundFrame from "./PlaygroundFrame.vue";
import StepControls from "./StepControls.vue";
import { attempt, usePlayground } from "./use-playground";

const { state, view, session } = usePlayground(INITIAL, CHECKS, derive);
const tool = ref<"wall" | "start" | "goal">("wall");
/** A drag goes on as it began: adding walls, or removing them. */
let isAdding = true;

function change(fields: Partial<MazeState>): void {
  session.notice.value = "";
  Object.assign(state, { step: null, attempts: "" }, fields);
}

function rebuild(cell: Position, isWall: boolean, goal: Position): void {
  const { maze } = view.value;
  const isHere = ({ row, col }: Position): boolean => row === cell.row && col === cell.col;
  const made = attempt(() =>
    createMaze({
      ...maze,
      goal,
      isWall: (row, col) => (isHere({ row, col }) ? isWall : cellAt(maze, { row, col }) === "#"),
    }),
  );
  if (isGridError(made))
    session.notice.value = `Not changed, because that would split the maze: ${made.message}.`;
  else
    change({
      input: formatMaze(made, { header: true }),
      start: state.start && isHere(state.start) ? null : state.start,
    });
}

function pick(cell: Position, { isDrag }: { isDrag: boolean }): void {
  const { maze } = view.value;
  const letter = cellAt(maze, cell);
  if (tool.value === "goal") return rebuild(cell, false, cell);
  if (tool.value === "start") {
    if (letter !== "#") change({ start: cell });
    else session.notice.value = "The walker cannot start on a wall.";
    return;
  }
  if (!isDrag) isAdding = letter !== "#";
  if (letter === "G") session.notice.value = "The goal cannot be a wall.";
  else rebuild(cell, isAdding, maze.goal);
}

function dropAtRandom(): void {
  const { maze } = view.value;
  const starts = [...maze.cells.keys()]
    .map((index) => cellPosition(maze, index))
    .filter((cell) => ".S".includes(cellAt(maze, cell)));
  change({ start: starts[Math.floor(Math.random() * starts.length)] ?? null });
}

function setMode(mode: MazeState["mode"]): void {
  change({ mode });
  if (mode === "walk" && !session.error.value) dropAtRandom();
}
</script>

<template>
  <PlaygroundFrame
    :session="session"
    :families="['rubble', 'open', 'rooms', 'perfect', 'braided', 'corridor']"
    :generate="
      ({ size, ...rest }) =>
        formatMaze(generateMaze({ rows: size, cols: size, ...rest }), { header: true })
    "
    :result="() => formatMaze(view.maze)"
    :is-secret="state.mode === 'walk'"
    @replace="(input) => change({ input, start: null })"
  >
    <template #settings>
      <ChoiceGroup
        :model-value="state.mode"
        label="Mode"
        :choices="{ watch: 'Watch the walker', walk: 'Be the walker' }"
        @update:model-value="setMode"
      />
    </template>
    <template v-if="state.mode === 'watch'">
      <div class="controls">
        <ChoiceGroup
          v-model="tool"
          label="A click sets"
          :choices="{ wall: 'a wall', start: 'the start', goal: 'the goal' }"
        />
        <label><input v-model="state.heatMap" type="checkbox" />Heat map</label>
      </div>
      <StepControls
        :model-value="view.seen.length - 1"
        :total="view.total"
        @update:model-value="state.step = $event"
      />
    </template>
    <BlindWalk
      v-else
      :seen="view.seen"
      :status="view.status"
      @move="state.attempts += $event"
      @restart="dropAtRandom"
    />
    <PictureView
      v-if="state.mode === 'watch' || view.status !== 'walking'"
      :picture="view.picture"
      :rows="view.maze.rows"
      :cols="view.maze.cols"
      :across="16"
      :follow="view.seen.at(-1)"
      :help="
        state.mode === 'watch'
          ? 'Click or drag. Or focus the maze, move with the arrow keys and press Space.'
          : undefined
      "
      @pick="(cell, how) => state.mode === 'watch' && pick(cell, how)"
    />
  </PlaygroundFrame>
</template>
