// Loaded with --import into the build that is recorded: its clock runs on from RECORDING_TIME.
const offset = Date.parse(process.env.RECORDING_TIME) - Date.now();
const now = Date.now;

Date.now = () => now() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], target),
});
