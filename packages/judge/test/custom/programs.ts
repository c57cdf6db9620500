// Functions as programs, and a clock that only they move. The benchmark uses these too, with no test runner.

let milliseconds = 0;
export const readSpentTime = () => milliseconds;
export const spend = (seconds) => void (milliseconds += 1000 * seconds);

/** Makes a program of a function from the input's text to what it prints. */
export const program =
  (solve) =>
  ({ readLine, write }) => {
    let text = "";
    for (let line = readLine(); line !== undefined; line = readLine()) text += `${line}\n`;
    write(`${solve(text)}\n`);
  };
