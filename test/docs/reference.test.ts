// The reference pages name exactly the keys and options that exist, each in its own place.
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { planJsonSchema } from '../../src/plan/schema.js';
import { pages } from '../support/docs.js';

/** A page's `##` sections as [heading, text]. */
const sectionsOf = (page) =>
  [...pages.get(page).matchAll(/^## (.*)\n([^]*?)(?=^## |(?![^]))/gm)].map((m) => m.slice(1));
const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The keys that a value may have, through lists, maps and alternatives. */
function keysOf(schema) {
  if (!schema || typeof schema !== 'object') return {};
  const inner = [schema.items, schema.additionalProperties, ...(schema.anyOf ?? [])];
  return Object.assign({}, schema.properties, ...inner.map(keysOf));
}

const top = keysOf(planJsonSchema());
const TABLES = { services: 'Services', playwright: 'Playwright', lanes: 'Lanes', profiles: 'Profiles' };

test.each([['Top-level keys', top], ...Object.entries(TABLES).map(([key, heading]) => [heading, keysOf(top[key])])])(
  "the plan's table under %s has a row for each key, which names the keys inside it",
  (heading, keys) => {
    const [, text] = sectionsOf('docs/plan.md').find(([title]) => title === heading);
    const rows = [...text.matchAll(/^\| (`.*?) \|(.*)\|$/gm)].flatMap(([, names, meaning]) =>
      codeIn(names).map((name) => [name, meaning]),
    );
    expect(rows.map(([name]) => name).sort()).toEqual(Object.keys(keys).sort());
    // These have a table of their own, and a lane's checks are described with the plan's.
    const elsewhere = keys === top ? Object.keys(TABLES) : ['checks'];
    for (const [name, meaning] of rows.filter(([name]) => !elsewhere.includes(name))) {
      const named = codeIn(meaning).map((code) => /[\w-]+/.exec(code)?.[0]);
      expect.soft(named, name).toEqual(expect.arrayContaining(Object.keys(keysOf(keys[name]))));
    }
  },
);

test('each command has a section, which names its options and no others', () => {
  const documented = sectionsOf('docs/commands.md').flatMap(([heading, text]) => {
    const options = [...new Set(codeIn(text).flatMap((code) => /^--[\w-]+/.exec(code) ?? []))].sort();
    return codeIn(heading).map((usage) => [usage.split(' ')[0], options]);
  });
  const real = createProgram(() => {}).commands.map((command) => [
    command.name(),
    command.options.flatMap(({ long }) => (long === '--plan' ? [] : long)).sort(),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(real));
});
