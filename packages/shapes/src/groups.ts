/** Disjoint sets of the numbers from 0, with path halving. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, at) => at);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  /** The second's leader leads both. Says whether they were apart. */
  join(a: number, b: number): boolean {
    const [first, second] = [this.find(a), this.find(b)];
    this.parents[first] = second;
    return first !== second;
  }
}
