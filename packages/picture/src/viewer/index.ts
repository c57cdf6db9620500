// What the site needs of the viewer. It needs a DOM and has styles, so a bundler takes it as source.
export { isShortcut } from "./dom";
export { ARROW_KEYS } from "./pointing";
export { FIRST_VIEW, type Keystroke, type Stroke, type View } from "./view";
export { Viewer } from "./viewer";
