import { setFlagsFromString } from 'node:v8';

// Each test file compiles the embedded database anew, and is over before optimising it would pay.
setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
