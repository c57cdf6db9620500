export { coloring } from "./coloring";
export { gamejam } from "./gamejam";
export { maze } from "./maze";
