import { copyFileSync } from "node:fs";
import { library } from "../../tsup.library.ts";

// @exodus/bytes is a devDependency, which builds its portable form in. As a dependency it would be
// ESM only, and a user's bundler would pick a form that needs Node or the DOM.
export default {
  ...library,
  async onSuccess() {
    copyFileSync("node_modules/@exodus/bytes/LICENSE", "dist/LICENSE-exodus-bytes");
  },
};
