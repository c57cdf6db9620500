import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import imports from "eslint-plugin-import-x";
import vue from "eslint-plugin-vue";
import globals from "globals";
import typescript from "typescript-eslint";

/** The rule takes the root for a package, but these files of it are for all to share. */
const SHARED = String.raw`\.\./(scripts/workspace\.mjs|tsup\.library\.ts)$`;

export default defineConfig(
  globalIgnores(["**/dist/", "**/.turbo/", "**/.vitepress/cache/", "apps/docs/api/"]),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs["flat/essential"],
  {
    files: ["**/*.vue"],
    languageOptions: { globals: globals.browser },
    rules: { "vue/no-v-html": "error" },
  },
  {
    plugins: { imports },
    // For the script in a .vue file, whichever file imports it.
    languageOptions: { parserOptions: { parser: typescript.parser } },
    settings: {
      "import-x/extensions": [".ts", ".vue", ".js", ".mjs"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"], "vue-eslint-parser": [".vue"] },
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: { eqeqeq: "error", "imports/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    files: ["{packages,apps}/**/*.{ts,vue,mjs}"],
    rules: { "imports/no-relative-packages": ["error", { ignore: [SHARED] }] },
  },
  {
    // Tests may share helpers and data, from any `test` folder.
    files: ["{packages,apps}/*/test/**/*.ts"],
    rules: { "imports/no-relative-packages": ["error", { ignore: [SHARED, "/test/"] }] },
  },
  {
    files: ["**/*.{ts,vue}"],
    ignores: ["**/test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Contest submissions, which are CommonJS.
    files: ["packages/judge/src/problems/*/contest*/*.js", "examples/*/*.js"],
    languageOptions: { globals: globals.node, sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  { files: ["**/*.{mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
);
