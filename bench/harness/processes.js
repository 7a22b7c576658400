// Servers as child processes, and what Linux says that they use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const TICKS_PER_SECOND = 100;
const LONGEST_START_MS = 120_000;

/** A tool that crashes leaves no server behind. */
const running = new Set();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Starts `node` with the arguments. `listening` gives the port that it names, and `onLine` gets all that it logs. */
export function spawnServer(args, env, onLine) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  running.add(child);
  const ended = once(child, 'close').finally(() => running.delete(child));
  const listening = new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      onLine(line);
      const [, port] = /listening at http:\/\/127\.0\.0\.1:(\d+)/.exec(line) ?? [];
      if (port) resolve(Number(port));
    });
    const fail = () => reject(new Error(`node ${args.join(' ')} did not start`));
    ended.then(fail, reject);
    setTimeout(fail, LONGEST_START_MS).unref();
  });
  return { child, ended, listening };
}

/** A contender in a benchmark, once it listens. */
export async function startServer(args, env) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const { child, ended, listening } = spawnServer([...flags, ...args], env, (line) => {
    if (/"level":"(warn|error)"/.test(line)) console.error(line);
  });
  return { port: await listening, pid: child.pid, stop: () => (child.kill(), ended) };
}

function readProcess(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** User and system time: the process's own, and then that of its children that have ended. */
function ticksOf(pid) {
  return readProcess(pid, 'stat').split(') ').at(-1).split(' ').slice(11, 15);
}

export function endedChildrenSeconds() {
  const [, , user, system] = ticksOf('self');
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

/** Of a process and its children, living or ended. */
export function cpuSeconds(pid) {
  const ticks = ticksOf(pid);
  const children = readProcess(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  const own = ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_PER_SECOND;
  return children.reduce((sum, child) => sum + cpuSeconds(child), own);
}

/** Resident memory in MB (10⁶ bytes): `VmRSS` is now, and `VmHWM` the most so far. NaN once it has ended. */
export function megabytes(pid, field) {
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProcess(pid, 'status'))?.[1]) * 1024) / 1e6;
}
