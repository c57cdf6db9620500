export const MAX_CELLS = 25_000_000;
export const MAX_TEXT_BYTES = 268_435_456;

export const TOO_MANY_CELLS = "expected at most 25 million cells";
export const TOO_MUCH_TEXT = "found more text, expected at most 256 MiB";
