import { defineClientComponent, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import "../../playground/playground.css";

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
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
