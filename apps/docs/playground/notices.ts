/** The notice for an edit that took work away. It is empty if no sentence applies. */
export function tellOfLoss(...sentences: (string | false | undefined)[]): string {
  const told = sentences.filter(Boolean);
  return told.length > 0 ? `${told.join(" ")} Undo brings back what was here.` : "";
}
