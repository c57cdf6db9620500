<script setup lang="ts">
import { useTemplateRef } from "vue";
import ProblemForm from "./ProblemForm.vue";
import { useShelf } from "./shelf";
import ShelfBar from "./ShelfBar.vue";

const shelf = useShelf();
const { key, draft, problem, change } = shelf;
const bar = useTemplateRef("bar");
</script>

<template>
  <section class="solve try" aria-label="Stress test your program">
    <ShelfBar ref="bar" :shelf="shelf" />
    <!-- Each problem has its own editors, so that an undo never reaches into another. -->
    <ProblemForm
      :key="key"
      :problem="problem"
      :is-saved="draft.state.isSaved"
      @change="change"
      @download="bar?.download()"
    />
  </section>
</template>

<style src="./try.css"></style>
