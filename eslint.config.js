import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src/ may import besides itself. */
const core = ['base', 'plan', 'record', 'workspace', 'cache', 'build', 'playwright', 'browsers', 'stack', 'history'];
const engine = [...core, 'run', 'skip', 'local', 'verify', 'diagnose', 'heal'];
const layers = {
  base: [],
  plan: ['base'],
  record: ['base'],
  workspace: ['base', 'plan'],
  cache: ['base'],
  build: ['base', 'plan', 'workspace', 'cache'],
  browsers: ['base', 'plan', 'workspace', 'build', 'playwright'],
  stack: ['base', 'plan', 'workspace', 'build'],
  history: ['base', 'plan', 'record', 'workspace'],
  playwright: ['base', 'plan', 'record'],
  run: core,
  skip: [...core, 'run'],
  local: [...core, 'run'],
  verify: [...core, 'run'],
  diagnose: [...core, 'run', 'verify'],
  heal: [...core, 'run', 'verify'],
  adopt: [...core, 'run'],
  tune: [...core, 'run', 'verify', 'adopt'],
  render: engine,
  github: [...engine, 'render'],
  console: [...engine, 'adopt', 'render'],
  mcp: [...engine, 'adopt', 'render', 'console'],
  cli: [...engine, 'adopt', 'render', 'console', 'mcp', 'tune'],
  kit: [],
};

function importRule([layer, allowed]) {
  const forbidden = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'See docs/architecture.md.' }];
  if (layer !== 'github') patterns.push({ regex: '^@actions/', message: 'Only github/ talks to the runner.' });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['**/dist', '**/.e2e-harness', 'e2e/bin'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.tsx', '.js'] } })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  Object.entries(layers).map(importRule),
  {
    files: [...engine, 'tune'].map((layer) => `src/${layer}/**`),
    ignores: ['**/*.entry.ts', 'src/playwright/inside/**'],
    rules: { 'no-console': 'error', 'no-restricted-properties': ['error', { object: 'process', property: 'exit' }] },
  },
);
