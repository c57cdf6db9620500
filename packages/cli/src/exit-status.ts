export const EXIT_REJECTED = 1;
export const EXIT_BAD_INPUT = 2;
