import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import vue from "eslint-plugin-vue";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/", "**/.turbo/", "**/.vitepress/cache/", "apps/docs/api/"]),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs["flat/essential"],
  {
    files: ["**/*.vue"],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
    rules: { "vue/no-v-html": "error" },
  },
  { rules: { eqeqeq: "error" } },
  {
    files: ["**/*.{ts,vue}"],
    ignores: ["**/test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["**/*.{mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
);
