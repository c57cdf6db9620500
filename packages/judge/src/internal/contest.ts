// Reads the files of a problem's `contest` folder, for the command and the site. This is not public API.
export { cutSolved, cutStarter, SOLUTION_EXTENSIONS, type SolutionExtension } from "../starter";
export { readStatement, samplesOf } from "../statement";
