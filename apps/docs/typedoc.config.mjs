import { LIBRARIES } from "../../scripts/workspace.mjs";
import { polishReference } from "./.vitepress/reference.mjs";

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
  indexFormat: "table",
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  // Every field of every value is readonly, and none has a default, so those columns say nothing.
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
