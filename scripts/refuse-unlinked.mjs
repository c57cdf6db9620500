// Runs in a package's folder before it is published, by whatever command.
import { readFileSync } from "node:fs";

const { name, repository, homepage, bugs } = JSON.parse(readFileSync("package.json", "utf8"));
if (!repository || !homepage || !bugs) {
  console.error(`${name} lacks its repository, homepage or bugs. Publish with: npm run release`);
  process.exit(1);
}
