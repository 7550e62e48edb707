import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders that may see node numbers. All else works with games, values and positions. */
const MAY_USE_KERNEL = {
  core: 'kernel forms notation storage search',
  nplayer: 'kernel theory boards exact',
  twoplayer: 'kernel theory values analysis notation boards misere loopy',
};

const KERNEL = {
  regex: '(^|/)kernel(/|$)',
  message: 'Only the folders in MAY_USE_KERNEL may.',
};
const CACHES = {
  regex: '/(operation|memory)\\.js$',
  importNames: ['Operation', 'onCollection'],
  allowTypeImports: true,
  message: 'Make caches through kernel/caches.ts, which registers them.',
};

const ENGINES = {
  regex: '/internal/(judge|search|kernel|calculator)$',
  allowImportNames: ['RESERVED'],
  message: 'A front end asks the table of questions, and never the engines.',
};

function fence(files, ...patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'temp', 'coverage']),
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.test.cjs'], languageOptions: { globals: globals.jest } },
  { files: ['**/test/**/*.{ts,mts,cts}'], extends: [ts.configs.recommended] },
  { files: ['**/test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['**/src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['./tsconfig.json', './playground/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `refuseOptions` looks at an argument that the signature must not have.
      'prefer-rest-params': 'off',
      // The engines index typed arrays by ids that they made themselves.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  fence(['**/src/**/*.ts'], KERNEL),
  fence(
    Object.entries(MAY_USE_KERNEL).flatMap(([name, folders]) =>
      folders.split(' ').map((folder) => `packages/${name}/src/${folder}/**/*.ts`),
    ),
    CACHES,
  ),
  fence(
    [
      'packages/cli/src/**/*.ts',
      'packages/calculator/src/language/**/*.ts',
      'playground/src/**/*.ts',
    ],
    KERNEL,
    ENGINES,
  ),
  fence(['packages/core/src/kernel/*.ts', 'packages/core/src/entries/{index,internal/kernel}.ts']),
);
