import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let a proxy put the service under any path.
  base: './',
  resolve: { alias: { 'finans/client': fileURLToPath(new URL('../src/client/index.ts', import.meta.url)) } },
  build: {
    outDir: '../dist/web/public',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URL, so nothing is inlined.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
  },
  server: { proxy: { '^/(v1|health|docs|openapi)': 'http://127.0.0.1:3000' } },
});
