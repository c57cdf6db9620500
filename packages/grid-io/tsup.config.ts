import { library } from "../../tsup.library.ts";

// Splitting gives both entry points the same GridError class, in CJS as well as in ESM.
export default { ...library, entry: ["src/index.ts", "src/internal.ts"], splitting: true };
