// Any number from the answer up is right.
const [input, output, answer] = process.argv
  .slice(2)
  .map((path) => require("fs").readFileSync(path, "utf8"));
const isRight = /^\d+ \d+\n/.test(input) && Number(output) >= Number(answer);
process.exitCode = isRight ? 0 : 2;
