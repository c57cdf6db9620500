declare module "virtual:editor-assets" {
  /** Where Pyodide's files are, below the site's base, and their size in all. */
  export const python: { folder: string; bytes: number };
  /** By variant, and then by language. */
  export const starters: Record<string, Record<string, string>>;
}
