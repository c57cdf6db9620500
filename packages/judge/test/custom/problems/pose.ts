// Turns a problem into what the judge takes, and weighs what it gives back.
import { program, spend } from "../programs";
import { Invalid, must, StrictText } from "../strict-text";

/** A run is charged this much, so the default 15 s of shrinking allow 300 runs, as with Python. */
const SECONDS_A_RUN = 0.05;

function take({ read, sizeOf }, input) {
  const text = new StrictText(input);
  const data = read(text);
  must(text.isOver);
  return { data, size: sizeOf?.(data) ?? text.cells };
}

export function toCustom(problem) {
  const { shape, reference, check, isValid, samples } = problem;
  const dataOf = (input) => take(problem, input).data;
  return {
    shape,
    samples: samples?.map((input) => ({ input })),
    reference: program((input) => reference(dataOf(input))),
    check: check && ((input, output, answer) => check(dataOf(input), output.trim(), answer.trim())),
    isValid: isValid && ((input) => isValid(dataOf(input))),
  };
}

export const solutionOf = (problem, slips) =>
  program((input) => (spend(SECONDS_A_RUN), problem.twin(take(problem, input).data, slips)));

export function isCounterexample(problem, input) {
  try {
    const { data } = take(problem, input);
    if (problem.isValid?.(data) === false) return false;
    const [output, answer] = [problem.twin(data, true), problem.reference(data)].map((text) =>
      `${text}`.replaceAll("\n", " "),
    );
    return problem.check ? problem.check(data, output, answer) !== undefined : output !== answer;
  } catch (error) {
    if (error instanceof Invalid) return false;
    throw error;
  }
}

/**
 * The size of a report's failing input, or nothing if the report does not show the mistake.
 * The reference throws on an invalid input, which a note would tell.
 */
export function sizeOfFinding(problem, { verdict, failure, notes }) {
  const showsMistake =
    verdict === (problem.verdict ?? "WA") &&
    !/lack a rule|not fail every time/.test(notes.join()) &&
    (verdict !== "WA" || isCounterexample(problem, failure.input));
  return showsMistake ? take(problem, failure.input).size : undefined;
}
