import { setFlagsFromString } from 'node:v8';

/** Each test file and each process compiles the embedded database anew, and is over before optimising it would pay. */
export const QUICK_WASM = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];

setFlagsFromString(QUICK_WASM.join(' '));
