import { LIBRARIES } from "../../scripts/workspace.mjs";
import { polishReference } from "./.vitepress/reference/polish.mjs";

export default {
  name: "API reference",
  entryPoints: LIBRARIES.map((name) => `../../packages/${name}/src/index.ts`),
  tsconfig: "tsconfig.api.json",
  plugin: ["typedoc-plugin-markdown", "typedoc-vitepress-theme", polishReference],
  out: "api",
  readme: "none",
  router: "module",
  disableSources: true,
  excludeExternals: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  blockTagsPreserveOrder: ["@example"],
  sort: ["source-order"],
  indexFormat: "table",
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  // Every field of every value is readonly, and a default is in the description, so those columns say nothing.
  tableColumnSettings: {
    hideModifiers: true,
    hideDefaults: true,
    hideInherited: true,
    hideOverrides: true,
  },
  groupOrder: ["Functions", "Classes", "Interfaces", "Type Aliases", "*"],
  validation: { notDocumented: true, notExported: true, invalidLink: true },
  packagesRequiringDocumentation: LIBRARIES.map((name) => `@grid/${name}`),
  treatWarningsAsErrors: true,
  logLevel: "Warn",
};
