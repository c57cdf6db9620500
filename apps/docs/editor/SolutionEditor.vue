<script setup lang="ts">
import { type Variant, VARIANTS, variantsOf } from "@grid/judge/internal";
import { starters } from "virtual:editor-assets";
import { withBase } from "vitepress";
import { computed, ref, useTemplateRef, watch } from "vue";
import AttemptResult from "./AttemptResult.vue";
import AttemptStatus from "./AttemptStatus.vue";
import { judgeSuite, tryPlayground } from "./built-in";
import CodeBox from "./CodeBox.vue";
import { choices, CODE_PREFIX, openDraft } from "./drafts";
import { commandFor, type Language, LANGUAGES, secondsFor } from "./languages";
import { saveFile } from "./save-file";
import { useAttempts } from "./use-attempts";

const props = defineProps<{ problem: string; hasPlayground: boolean }>();

const usual = VARIANTS.find(({ name }) => name === props.problem) as Variant;
const variants = variantsOf(usual.problem);
const variantName = ref(
  variants.find(({ name }) => name === choices.read(usual.name))?.name ?? usual.name,
);
const variant = computed(() => variants.find(({ name }) => name === variantName.value) as Variant);
const language = ref<Language>(choices.read("language") === "javascript" ? "javascript" : "python");
watch(variant, (chosen) => choices.write(usual.name, chosen.name));
watch(language, (chosen) => choices.write("language", chosen));

const draft = computed(() =>
  openDraft(
    `${CODE_PREFIX}${variant.value.name}:${language.value}`,
    starters[variant.value.name][language.value],
  ),
);
const code = computed(() => draft.value.state.code);
const isStarter = computed(() => code.value === draft.value.starter);

const { activity, result, notice, fault, start, stop, clear } = useAttempts();
const isCurrent = computed(() => result.value?.source === code.value);
const ownFault = computed(() => (fault.value?.source === code.value ? fault.value : undefined));
watch(draft, clear);
const box = useTemplateRef("box");

let lastAction = judgeSuite;
function run(action: typeof judgeSuite): void {
  if (activity.value) return;
  lastAction = action;
  const solution = { variant: variant.value, language: language.value, source: code.value };
  void start(code.value, (tools) => action(solution, tools));
}

/** These buttons undo each other and can change places, so a double click must count as one. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

const download = (): void => saveFile(LANGUAGES[language.value].file, new Blob([code.value]));
</script>

<template>
  <div class="solve-row">
    <label>
      Language
      <select v-model="language" :disabled="!!activity">
        <option v-for="({ name }, key) in LANGUAGES" :key="key" :value="key">{{ name }}</option>
      </select>
    </label>
    <label v-if="usual.problem.variants">
      {{ usual.problem.variants.label }}
      <select v-model="variantName" :disabled="!!activity">
        <option v-for="{ name, label } in variants" :key="name" :value="name">{{ label }}</option>
      </select>
    </label>
    <!-- It grows to the left, so that Reset stays under the finger that has pressed it. -->
    <span class="solve-row solve-end" @click.capture="dropRepeatedClick">
      <button v-if="draft.state.earlier.length > 0" @click="draft.restore()">
        {{ isStarter ? "Undo reset" : "Swap with earlier code" }}
      </button>
      <button @click="download">Download</button>
      <button :aria-disabled="isStarter" @click="isStarter || draft.reset()">Reset</button>
    </span>
  </div>
  <CodeBox ref="box" :sheet="draft" label="Your code" :language="language" :fault="ownFault" />
  <p v-if="!draft.state.isSaved" class="solve-bad" role="alert">
    This browser's storage is full or blocked, so your code lasts only as long as this tab. Download
    it to keep it.
  </p>
  <!-- A button that is really disabled would drop the keyboard's focus. -->
  <div class="solve-row">
    <button class="solve-main" :aria-disabled="!!activity" @click="run(judgeSuite)">Judge</button>
    <button v-if="hasPlayground" :aria-disabled="!!activity" @click="run(tryPlayground)">
      Run
    </button>
    <button :aria-disabled="!activity" @click="stop">Stop</button>
  </div>
  <AttemptStatus
    :activity="activity"
    :notice="notice"
    :command="commandFor(variant, language)"
    @retry="run(lastAction)"
  />
  <AttemptResult
    :result="result"
    :fault="ownFault"
    :variant="variant"
    :is-current="isCurrent"
    @go-to-line="box?.goToLine($event)"
    @replace="draft.edit($event)"
  />
  <p class="solve-help">
    <b>Judge</b> runs the whole suite<template v-if="hasPlayground"
      >, and <b>Run</b> tries the input in the playground below</template
    >. Here each run has a time limit of {{ secondsFor(variant, language) }} s, and memory is not
    measured. To leave the editor by keyboard, press Escape, then Tab.
    <a :href="withBase('/browser-judge.html')">What works here</a>
  </p>
  <p class="solve-help">
    Your code is stored only in this browser, which may clear it, as Safari does after a week
    without a visit. Use <b>Download</b> to keep it.
  </p>
</template>
