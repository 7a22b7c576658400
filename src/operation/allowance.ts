/** A caller may use this many seconds' worth of requests at once. */
const BURST_SECONDS = 3;

/** A token bucket. Times are in milliseconds. */
export class Allowance {
  private left: number;

  constructor(
    private readonly perSecond: number,
    private counted: number,
  ) {
    this.left = perSecond * BURST_SECONDS;
  }

  /** Whether there is room for one more request now. A refused one costs nothing. */
  take(now: number): boolean {
    const earned = ((now - this.counted) / 1000) * this.perSecond;
    this.left = Math.min(this.left + earned, this.perSecond * BURST_SECONDS);
    this.counted = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
