/** Something that a module tells the others of. The module that emits it exports the constant. */
export class ApplicationEvent<Payload = void> {
  declare readonly payload: Payload;

  constructor(readonly name: string) {}
}

/** A typed emitter within one process. What is emitted has already happened, so a listener's failure stops nothing. */
export class ApplicationEvents {
  private readonly listeners = new Map<ApplicationEvent<unknown>, ((payload: never) => void)[]>();

  constructor(private readonly onError: (error: unknown, event: string) => void = console.error) {}

  on<Payload>(event: ApplicationEvent<Payload>, listener: (payload: Payload) => void): void {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  }

  emit<Payload>(event: ApplicationEvent<Payload>, payload: NoInfer<Payload>): void {
    for (const listener of this.listeners.get(event) ?? []) {
      try {
        listener(payload as never);
      } catch (error) {
        this.onError(error, event.name);
      }
    }
  }
}
