/** Work that is done now and then, and sooner when asked for, but never twice at once. */
export class PeriodicTask {
  private alarm?: { time: number; timer: NodeJS.Timeout };
  private running: Promise<void> = Promise.resolve();
  private next?: Promise<void>;
  private stopped = false;

  constructor(
    private readonly everyMs: number,
    private readonly work: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves after a run that began after this call. It never rejects. */
  run(): Promise<void> {
    return (this.next ??= this.running =
      this.running.then(async () => {
        this.next = undefined;
        clearTimeout(this.alarm?.timer);
        this.alarm = undefined;
        try {
          if (!this.stopped) await this.work();
        } catch (error) {
          this.onError(error);
        }
        this.within(this.everyMs);
      }));
  }

  /** All who ask meanwhile share the run. The first call starts the task. */
  within(ms: number): void {
    const time = performance.now() + ms;
    if (this.stopped || (this.alarm && this.alarm.time <= time)) return;
    clearTimeout(this.alarm?.timer);
    this.alarm = { time, timer: setTimeout(() => void this.run(), ms).unref() };
  }

  stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.alarm?.timer);
    return this.running;
  }
}
