// Servers as child processes, and what Linux says that they use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const TICKS_PER_SECOND = 100;

/** Starts `node` with the arguments, and waits for it to say where it listens. */
export async function startServer(args, env) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const child = spawn(process.execPath, [...flags, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const port = await new Promise((resolve, reject) => {
    void ended.then(() => reject(new Error(`${args[0]} did not start`)));
    createInterface(child.stdout).on('line', (line) => {
      const listening = /listening at http:\/\/127\.0\.0\.1:(\d+)/.exec(line);
      if (listening) resolve(Number(listening[1]));
      else if (/"level":"(warn|error)"/.test(line)) console.error(line);
    });
  });
  return { port, pid: child.pid, stop: () => (child.kill(), ended) };
}

function readProcess(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** Of a process and its children, living or ended. */
export function cpuSeconds(pid) {
  const ticks = readProcess(pid, 'stat').split(') ').at(-1).split(' ').slice(11, 15);
  const children = readProcess(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  const own = ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_PER_SECOND;
  return children.reduce((sum, child) => sum + cpuSeconds(child), own);
}

/** Resident memory in MB (10⁶ bytes): `VmRSS` is now, and `VmHWM` the most so far. */
export function megabytes(pid, field) {
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProcess(pid, 'status'))[1]) * 1024) / 1e6;
}
