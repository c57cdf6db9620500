// As a checker or as a validator.
process.exitCode = Number(
  require("fs")
    .readFileSync(process.argv[3] ?? 0, "utf8")
    .trim() === "2",
);
