import { defineClientComponent, inBrowser, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import SolveHere from "../../editor/SolveHere.vue";
import { LINK_PREFIX } from "../../playground/link";
import "../../playground/playground.css";
import "./pages.css";

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    // VitePress throws on a hash with a stray %, before a playground can say that it is broken.
    if (inBrowser && location.hash.startsWith(LINK_PREFIX)) {
      history.replaceState(history.state, "", location.hash.replaceAll("%", "!"));
    }
    app.component("SolveHere", SolveHere);
    app.component(
      "MazePlayground",
      defineClientComponent(() => import("../../playground/MazePlayground.vue")),
    );
    app.component(
      "GameJamPlayground",
      defineClientComponent(() => import("../../playground/GameJamPlayground.vue")),
    );
    app.component(
      "ColoringPlayground",
      defineClientComponent(() => import("../../playground/ColoringPlayground.vue")),
    );
  },
} satisfies Theme;
