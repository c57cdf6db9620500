/** Some file systems ignore case, and how a letter is composed. */
const asFileName = (name: string): string => name.normalize().toLowerCase();

/** Gives each name back as it is, or with a number if one with the same key came before. */
export function keepingUnique(keyOf = asFileName): (name: string, ending?: string) => string {
  const taken = new Set<string>();
  return (name, ending = "") => {
    for (let number = 1; ; number++) {
      const unique = `${name}${number > 1 ? ` (${number})` : ""}${ending}`;
      if (taken.has(keyOf(unique))) continue;
      taken.add(keyOf(unique));
      return unique;
    }
  };
}
