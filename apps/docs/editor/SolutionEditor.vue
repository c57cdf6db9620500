<script setup lang="ts">
import { type Variant, VARIANTS, variantsOf } from "@grid/judge/internal";
import { starters } from "virtual:editor-assets";
import { withBase } from "vitepress";
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from "vue";
import { CodeView } from "./code-view";
import { choices, openDraft } from "./drafts";
import { useAttempts } from "./use-attempts";
import { commandFor, type Language, LANGUAGES, secondsFor } from "./languages";
import VerdictView from "./VerdictView.vue";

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
    `${variant.value.name}:${language.value}`,
    starters[variant.value.name][language.value],
  ),
);
const code = computed(() => draft.value.state.code);
const isStarter = computed(() => code.value === draft.value.starter);

const { activity, result, notice, start, stop, clear } = useAttempts(variant, language);
const isCurrent = computed(() => result.value?.source === code.value);
const obstacle = computed(() => notice.value?.obstacle);
const faultLine = computed(() => {
  const fault = result.value ?? obstacle.value;
  return fault?.source === code.value ? fault.line : undefined;
});
watch(draft, clear);

const host = useTemplateRef("host");
let view: CodeView;
onMounted(() => {
  view = new CodeView(host.value as HTMLElement);
  watch([draft, code], () => view.show(draft.value, language.value), { immediate: true });
  watch(faultLine, (line) => view.markLine(line), { flush: "post" });
});
onUnmounted(() => view.destroy());

/** These buttons undo each other and can change places, so a double click must count as one. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([code.value]));
  link.download = LANGUAGES[language.value].file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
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
  <div ref="host" />
  <p v-if="!draft.state.isSaved" class="solve-bad" role="alert">
    This browser's storage is full or blocked, so your code lasts only as long as this tab. Download
    it to keep it.
  </p>
  <!-- A button that is really disabled would drop the keyboard's focus. -->
  <div class="solve-row">
    <button class="solve-main" :aria-disabled="!!activity" @click="start('judge', code)">
      Judge
    </button>
    <button v-if="hasPlayground" :aria-disabled="!!activity" @click="start('run', code)">
      Run
    </button>
    <button :aria-disabled="!activity" @click="stop">Stop</button>
  </div>
  <template v-if="activity">
    <p>{{ activity.text }}</p>
    <progress v-if="activity.share === undefined" :aria-label="activity.text" />
    <progress v-else :value="activity.share" :aria-label="activity.text" />
  </template>
  <div v-if="notice && obstacle" role="alert">
    <p>
      <b>{{ notice.text }}</b>
    </p>
    <p>For a verdict, download it, <a :href="withBase('/#install')">install grid</a> and run:</p>
    <pre tabindex="0" role="group" aria-label="Command">{{ commandFor(variant, language) }}</pre>
    <div v-if="faultLine" class="solve-row">
      <button @click="view.goToLine(faultLine)">Go to line {{ faultLine }}</button>
    </div>
  </div>
  <div v-else-if="notice" class="solve-row" role="alert">
    <span :class="{ 'solve-bad': notice.isError }">{{ notice.text }}</span>
    <button v-if="notice.retry" @click="start(notice.retry, code)">Try again</button>
  </div>
  <VerdictView
    v-if="result"
    :result="result"
    :variant="variant"
    :is-current="isCurrent"
    @go-to-line="view.goToLine($event)"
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
