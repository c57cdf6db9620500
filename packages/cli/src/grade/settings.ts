import type { Settings } from "../run/settings";

export interface GradeSettings extends Settings {
  /** Folders or zips of submissions, or single ones. */
  readonly paths: readonly string[];
  /** The learning system whose download they are. */
  readonly from?: string;
  /** What each group is worth, if the grades have scores. */
  readonly points?: ReadonlyMap<string, number>;
  /** Whether a test's subfolder is its group. Any other case is grouped by its size. */
  readonly groupsByFolder: boolean;
  /** Whether students have the problem too, and so can run the judge themselves. */
  readonly isPublic: boolean;
  readonly csv?: string;
}
