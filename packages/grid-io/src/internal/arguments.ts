// Checks for the arguments of public functions.
export * from "../arguments";
