// Writing text: bytes, escapes and the wording of messages.
export { bytesToString, CARRIAGE_RETURN, LINE_FEED, SPACE, TAB } from "../ascii";
export { type Advice, detailsOf, withDetails, wordError } from "../error-details";
export { escapeControls, escapeMarkup, quote } from "../escape";
export { gridToBytes } from "../grid";
export { plural } from "../plural";
