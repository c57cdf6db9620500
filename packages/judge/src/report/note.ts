/** The operator runs the judge, and the author wrote the solution. In grading they are two people. */
export type Audience = "operator" | "author";

/** A sentence for anyone, or else what each reader is told. An author may be told nothing. */
export type Note = string | { readonly operator: string; readonly author?: string };

/** For what an author can do nothing about, such as a setting of the judge's. */
export const forOperator = (text: string): Note => ({ operator: text });

export function wordNotes(notes: readonly Note[], reader: Audience = "operator"): string[] {
  return notes.flatMap((note) => (typeof note === "string" ? note : (note[reader] ?? [])));
}
