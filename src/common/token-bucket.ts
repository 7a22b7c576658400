/** A token bucket: `size` may be used at once, and is earned back in `seconds`. Times are in milliseconds. */
export class TokenBucket {
  private left: number;

  constructor(
    private readonly size: number,
    private readonly seconds: number,
    private counted: number,
  ) {
    this.left = size;
  }

  /** Whether there is room for one more now. A refused one costs nothing. */
  take(now: number): boolean {
    if (this.secondsUntil(1, now) > 0) return false;
    this.left--;
    return true;
  }

  /** 0 if there is room for the amount now. */
  secondsUntil(amount: number, now: number): number {
    this.left = Math.min(this.left + ((now - this.counted) * this.size) / (this.seconds * 1000), this.size);
    this.counted = now;
    return (Math.max(0, amount - this.left) * this.seconds) / this.size;
  }

  /** Takes the amount even if there is no room, down to a debt of `size`. A negative one is given back. */
  charge(amount: number, now: number): void {
    this.secondsUntil(0, now);
    this.left = Math.max(this.left - amount, -this.size);
  }
}
