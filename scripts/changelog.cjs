// How Changesets words a changelog: each summary as it was written, with no commit or dependency.
module.exports = {
  /** @param {{ summary: string }} changeset */
  getReleaseLine: ({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: () => "",
};
