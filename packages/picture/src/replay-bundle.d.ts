// The viewer as text, since the library itself has no DOM. ../../embed-viewer.ts supplies this
// module, to the build and to the tests, by bundling ../viewer/replay.ts.
export const REPLAY_SCRIPT: string;
export const REPLAY_STYLE: string;
