import { createHash } from "node:crypto";

/** Choices that follow from a seed alone. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** From `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    const bits = createHash("sha256")
      .update(`${this.seed} ${this.draws++}`)
      .digest()
      .readUInt32BE();
    return low + Math.floor((bits / 2 ** 32) * (high - low));
  }

  oneIn(n: number): boolean {
    return this.between(0, n) === 0;
  }

  shuffled<T>(items: T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length), 1));
  }

  /** Choices of their own, of which any number can be made without changing these. */
  branch(name: string): Random {
    return new Random(`${this.seed}/${name}`);
  }
}
