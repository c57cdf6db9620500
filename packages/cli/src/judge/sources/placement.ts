/** How a source file must be named before its tools accept it. */
export interface Placement {
  readonly fileName: string;
  /** Set if it does not work under its own name and in its own folder. */
  readonly needsCopy?: boolean;
  /** The value of `{main}`. */
  readonly main?: string;
}
