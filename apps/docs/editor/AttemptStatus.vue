<script setup lang="ts">
// What is going on, or why there is no verdict.
import { withBase } from "vitepress";
import type { Activity, Notice } from "./use-attempts";

defineProps<{ activity?: Activity; notice?: Notice; command?: string }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <template v-if="activity">
    <p>{{ activity.text }}</p>
    <progress v-if="activity.share === undefined" :aria-label="activity.text" />
    <progress v-else :value="activity.share" :aria-label="activity.text" />
  </template>
  <div v-if="notice?.fault?.needsCommand" role="alert">
    <p>
      <b>{{ notice.text }}</b>
    </p>
    <p>For a verdict, download it, <a :href="withBase('/#install')">install grid</a> and run:</p>
    <pre tabindex="0" role="group" aria-label="Command">{{ command }}</pre>
  </div>
  <div v-else-if="notice" role="alert">
    <div class="solve-row">
      <span :class="{ 'solve-bad': notice.isError }">{{ notice.text }}</span>
      <button v-if="notice.mayPass" @click="$emit('retry')">Try again</button>
    </div>
    <pre v-if="notice.details" tabindex="0" role="group" aria-label="Details">{{
      notice.details
    }}</pre>
  </div>
</template>
