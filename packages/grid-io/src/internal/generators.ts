// What seeded generators are made of.
export * from "../families";
export * from "../layouts";
export * from "../random";
