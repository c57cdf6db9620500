// How compilers say which files they read. Each function gives nothing if it cannot be sure of all.

/** The preprocessor's output holds all of their code too. The assembler can read more. */
export function listIncluded(preprocessed: string): string[] | undefined {
  if (/\.(incbin|include)\s*\\"/.test(preprocessed)) return undefined;
  const markers = preprocessed.matchAll(/^# \d+ "(.+)"/gm);
  return [...new Set(Array.from(markers, ([, path]) => path))].map((path) =>
    path.replace(/\\(.)/g, "$1"),
  );
}

/** In these rules for `make`, each file that was read is a target with nothing after it. */
export function listDependencies(rules: string): string[] | undefined {
  const paths = Array.from(rules.matchAll(/^(?!#)(.+):\r?$/gm), ([, path]) =>
    path.replaceAll("\\ ", " "),
  );
  return paths.length > 0 ? paths : undefined;
}
