// A problem as the folder that `grid stress` reads.
import { isBlank, type Problem, type Settled, TRY_LANGUAGES } from "./problem";

export const FOLDER = "problem";

export const commandFor = ({ language }: Problem): string =>
  `grid stress ${FOLDER}/${TRY_LANGUAGES[language].file}`;

export async function zipFolder(problem: Settled): Promise<Blob> {
  const { program, language, reference, referenceLanguage, shape, input, answer } = problem;
  const files = Object.entries({
    [TRY_LANGUAGES[language].file]: program,
    [TRY_LANGUAGES[referenceLanguage].file.replace(/^\w+/, "solution")]: reference,
    "shape.txt": shape,
    "test/1.in": input,
    "test/1.out": isBlank(input) ? "" : answer,
  }).filter(([, text]) => !isBlank(text));
  const { strToU8, zipSync } = await import("fflate");
  const zip = zipSync(
    Object.fromEntries(files.map(([name, text]) => [`${FOLDER}/${name}`, strToU8(text)])),
  );
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
