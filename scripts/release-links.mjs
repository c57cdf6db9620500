// The links that a published package has, and the checkout does not.
import { posix } from "node:path";

const MANUAL = "apps/docs/index.md";

/**
 * The web address of a remote on GitHub, without any login that the remote holds.
 *
 * @param {string} remote
 * @returns {string | undefined}
 */
export function addressOf(remote) {
  const path = /[@/]github\.com[:/]([\w-]+\/[\w.-]+?)(\.git)?\/?\s*$/.exec(remote)?.[1];
  return path && `https://github.com/${path}`;
}

/** @typedef {(text: string, repository: string, directory: string) => string} Linker */

/** @type {Linker} */
export const linkManifest = (text, repository, directory) => {
  const links = {
    repository: { type: "git", url: `git+${repository}.git`, directory },
    homepage: `${repository}#readme`,
    bugs: { url: `${repository}/issues` },
  };
  return `${JSON.stringify({ ...JSON.parse(text), ...links }, null, 2)}\n`;
};

/**
 * npm's pages do not reliably follow a relative link out of a package's folder.
 *
 * @type {Linker}
 */
export const linkReadme = (text, repository, directory) =>
  text.replace(/(?<=\]\(|<img src=")[\w.][^)":]*(?=[)"])/g, (link) => {
    const path = posix.join(directory, link);
    const [owner, name] = repository.split("/").slice(-2);
    // Only the built site has the statements, and keeps the hints folded.
    if (path.startsWith(MANUAL)) return path.replace(MANUAL, `https://${owner}.github.io/${name}/`);
    return `${repository}/${link.endsWith(".svg") ? "raw" : "blob"}/HEAD/${path}`;
  });
