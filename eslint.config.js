import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const forbidImports = (regex, message) => ({ 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] });

/** A file `depth` folders into the domain may import by relative path only, and climb no more than `depth` folders. */
const domainImportsAt = (depth) => ({
  files: [`src/domain/${'*/'.repeat(depth)}*.ts`],
  rules: forbidImports(`^(?!\\.)|^(\\.\\./){${depth + 1}}`, 'The domain imports nothing outside itself.'),
});

const impure = 'The domain is pure: time, chance and I/O are passed in.';

export default defineConfig(
  globalIgnores(['dist', 'coverage', '.tmp', '.finans', 'src/generated']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts', 'web/src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  [0, 1, 2, 3].map(domainImportsAt),
  {
    files: ['src/domain/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'crypto', 'performance', 'fetch', 'console', 'setTimeout'].map((name) => ({
          name,
          message: impure,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: impure },
        { object: 'Math', property: 'random', message: impure },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: impure },
      ],
    },
  },
  {
    files: ['src/client/*.ts'],
    rules: forbidImports('^node:|^\\.\\./(?!generated/api\\.js$)', 'The client runs in browsers, with no server code.'),
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    rules: forbidImports('/(src|dist)/', 'The web app knows the service only through finans/client.'),
  },
  {
    files: ['src/event-store/**/*.ts'],
    rules: forbidImports(
      '^@nestjs/|^\\.\\./(?!generated/|database/|log/|json/)',
      'The event store knows nothing of Finans or Nest.',
    ),
  },
);
