import { library } from "../../tsup.library.ts";
import { embedViewerInBuild } from "./embed-viewer.ts";

export default { ...library, esbuildPlugins: [embedViewerInBuild] };
