<script setup lang="ts">
// One problem: its parts, the button, and what came of it.
import { computed, nextTick, useTemplateRef } from "vue";
import AttemptResult from "../editor/AttemptResult.vue";
import AttemptStatus from "../editor/AttemptStatus.vue";
import CodeBox from "../editor/CodeBox.vue";
import { sheetOf } from "../editor/code-view";
import { useAttempts } from "../editor/use-attempts";
import { changeOverExample } from "./example";
import { commandFor } from "./folder";
import { isBlank, type Problem, TRY_LANGUAGES } from "./problem";
import ProgramBox from "./ProgramBox.vue";
import { guessLanguage } from "./guess-language";
import { runsHere, search, settle } from "./search";
import ShapeBox from "./ShapeBox.vue";

const props = defineProps<{ problem: Problem; isSaved: boolean }>();
const emit = defineEmits<{ change: [fields: Partial<Problem>]; download: [] }>();

const { activity, result, notice, fault, start, stop } = useAttempts();
const outcome = useTemplateRef("outcome");
type Box = InstanceType<typeof ProgramBox>;
const boxes = {
  program: useTemplateRef<Box>("programBox"),
  reference: useTemplateRef<Box>("referenceBox"),
};

/** The problem that the result is about. */
let judged: Problem | undefined;
const isCurrent = computed(
  () => result.value && JSON.stringify(judged) === JSON.stringify(props.problem),
);
const culprit = computed(() =>
  (["program", "reference"] as const).find((part) => props.problem[part] === fault.value?.source),
);
const foreign = computed(() => {
  const { language, reference, referenceLanguage } = props.problem;
  return [language, ...(isBlank(reference) ? [] : [referenceLanguage])].find(
    (each) => !runsHere(each),
  );
});

async function run(): Promise<void> {
  if (activity.value) return;
  const problem = (judged = props.problem);
  await start(problem.program, (tools) => search(settle(problem), tools));
  await nextTick();
  // Someone who has gone on typing stays where they are.
  if (!document.activeElement?.closest(".cm-editor"))
    outcome.value?.scrollIntoView({ behavior: "instant", block: "start" });
}

const change = (fields: Partial<Problem>): void =>
  emit("change", changeOverExample(props.problem, fields));

const input = sheetOf(
  () => props.problem.input,
  (text) => change({ input: text }),
);
const answer = sheetOf(
  () => props.problem.answer,
  (text) => emit("change", { answer: text }),
);

function changeCode(part: "program" | "reference", code: string): void {
  const guess = guessLanguage(code);
  const isNew = guess && guess !== guessLanguage(props.problem[part]);
  change({
    [part]: code,
    ...(isNew && { [part === "program" ? "language" : "referenceLanguage"]: guess }),
  });
}
</script>

<template>
  <h3>1. Your program</h3>
  <ProgramBox
    ref="programBox"
    label="Your program"
    :model-value="problem.program"
    :language="problem.language"
    :fault="fault"
    @update:model-value="changeCode('program', $event)"
    @update:language="emit('change', { language: $event })"
  />

  <h3>2. A sample from the statement</h3>
  <div class="try-pair">
    <div>
      <p class="solve-help">Input</p>
      <CodeBox :sheet="input" label="Input" />
    </div>
    <div>
      <p class="solve-help">Its answer</p>
      <CodeBox :sheet="answer" label="Its answer" />
    </div>
  </div>

  <h3>3. The input's shape</h3>
  <ShapeBox :problem="problem" @change="emit('change', { shape: $event })" />

  <h3>4. A reference, if you have one</h3>
  <p class="solve-help">
    A reference is a solution that is surely right, however slow. Without one, only crashes,
    timeouts and the sample's answer are checked.
  </p>
  <ProgramBox
    ref="referenceBox"
    label="The reference"
    :model-value="problem.reference"
    :language="problem.referenceLanguage"
    :fault="fault"
    @update:model-value="changeCode('reference', $event)"
    @update:language="emit('change', { referenceLanguage: $event })"
  />

  <!-- A button that is really disabled would drop the keyboard's focus. -->
  <div class="try-bar">
    <div class="solve-row">
      <template v-if="foreign && !activity">
        <span
          >{{ TRY_LANGUAGES[foreign].name }} cannot run in a browser. Download the problem, unzip
          it, and run <code>{{ commandFor(problem) }}</code></span
        >
        <button class="solve-main" @click="emit('download')">Download the problem</button>
      </template>
      <template v-else>
        <button class="solve-main" :aria-disabled="!!activity" @click="run">Find a mistake</button>
        <button :aria-disabled="!activity" @click="stop">Stop</button>
      </template>
    </div>
    <AttemptStatus :activity="activity" />
    <div v-if="!isSaved" class="solve-bad" role="alert">
      This browser's storage is full or blocked, so this problem is not stored. Download it before
      you leave this page.
    </div>
  </div>
  <div ref="outcome" class="try-outcome">
    <AttemptStatus :notice="notice" :command="commandFor(problem)" @retry="run" />
    <AttemptResult
      :result="result"
      :fault="culprit && fault"
      :is-current="isCurrent"
      @go-to-line="culprit && boxes[culprit].value?.goToLine($event)"
      @replace="culprit && emit('change', { [culprit]: $event })"
    />
  </div>
</template>
