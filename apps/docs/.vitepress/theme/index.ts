import { defineClientComponent, inBrowser, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import type { Component } from "vue";
import SolveHere from "../../editor/SolveHere.vue";
import { LINK_PREFIX } from "../../playground/link";
import "../../playground/playground.css";
import { keepPlace } from "./keep-place";
import "./pages.css";

const PLAYGROUNDS = import.meta.glob<Component>("../../playground/*Playground.vue");

export default {
  extends: DefaultTheme,
  enhanceApp({ app, router }) {
    // VitePress throws on a hash with a stray %, before a playground can say that it is broken.
    if (inBrowser && location.hash.startsWith(LINK_PREFIX)) {
      history.replaceState(history.state, "", location.hash.replaceAll("%", "!"));
    }
    if (inBrowser) keepPlace(router);
    app.component("SolveHere", SolveHere);
    for (const [path, load] of Object.entries(PLAYGROUNDS)) {
      app.component(path.replace(/.*\/|\.vue$/g, ""), defineClientComponent(load));
    }
  },
} satisfies Theme;
