// How Changesets words a changelog: each summary as it was written, with no commit or dependency.
// A summary is one bullet, unless it is a list already. They come in the order of their files' names.
module.exports = {
  /** @param {{ summary: string }} changeset */
  getReleaseLine: ({ summary }) =>
    summary.startsWith("- ") ? summary : `- ${summary.replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: () => "",
};
