// What the site needs of the viewer. It needs a DOM and has styles, so a bundler takes it as source.
export { isShortcut } from "./dom";
export { ARROW_KEYS } from "./pointing";
export * from "./view";
export { Viewer } from "./viewer";
