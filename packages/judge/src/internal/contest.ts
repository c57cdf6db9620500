// Reads the files of a problem's `contest` folder, for the command and the site. This is not public API.
export * from "../starter";
export * from "../statement";
