const [, , , output, answer] = process.argv;
const read = (path) => Number(require("fs").readFileSync(path, "utf8"));
process.exitCode = read(output) === read(answer) ? 0 : 2;
