import { defineClientComponent, inBrowser, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import type { Component } from "vue";
import SolveHere from "../../editor/SolveHere.vue";
import { LINK_PREFIX, TRY_PREFIX } from "../../playground/link";
import "../../playground/playground.css";
import { keepPlace } from "./keep-place";
import "./pages.css";

const PLAYGROUNDS = import.meta.glob<Component>("../../playground/*Playground.vue");

export default {
  extends: DefaultTheme,
  enhanceApp({ app, router }) {
    // VitePress throws on a hash with a stray %, before a page can say that it is broken.
    if (inBrowser && [LINK_PREFIX, TRY_PREFIX].some((prefix) => location.hash.startsWith(prefix))) {
      history.replaceState(history.state, "", location.hash.replaceAll("%", "!"));
    }
    if (inBrowser) keepPlace(router);
    app.component("SolveHere", SolveHere);
    app.component(
      "TryPage",
      defineClientComponent(() => import("../../try/TryPage.vue")),
    );
    for (const [path, load] of Object.entries(PLAYGROUNDS)) {
      app.component(path.replace(/.*\/|\.vue$/g, ""), defineClientComponent(load));
    }
  },
} satisfies Theme;
