/** A token bucket: it starts full, and refills at a steady rate. */
export class Allowance {
  #left: number;

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
  ) {
    this.#left = most;
  }

  refill(seconds: number): void {
    this.#left = Math.min(this.most, this.#left + seconds * this.perSecond);
  }

  /** Says whether there was that much. If not, nothing is spent. */
  spend(amount: number): boolean {
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }
}
