/** Disjoint sets, each known by one of its members. Anything that was never joined is alone. */
export class Sets<T extends object> {
  readonly #parents = new Map<T, T>();

  find(member: T): T {
    let root = member;
    for (let up = this.#parents.get(root); up; up = this.#parents.get(root)) root = up;
    if (root !== member) this.#parents.set(member, root);
    return root;
  }

  together(a: T, b: T): boolean {
    return this.find(a) === this.find(b);
  }

  /** The joined set is known as that of `a` was. */
  join(a: T, b: T): void {
    if (!this.together(a, b)) this.#parents.set(this.find(b), this.find(a));
  }
}
