// Preloaded into the instances. Their calendar is hours off, and SIGUSR2 steps it to as far off the other way.
let wrongByMs = Number(process.env.SOAK_HOURS_AHEAD) * 3_600_000;
process.on('SIGUSR2', () => (wrongByMs = -wrongByMs));

const { now } = Date;
Date.now = () => now() + wrongByMs;
globalThis.Date = new Proxy(Date, {
  construct: (date, given, subclass) => Reflect.construct(date, given.length > 0 ? given : [date.now()], subclass),
});
