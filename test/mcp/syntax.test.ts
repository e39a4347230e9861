import { expect, test } from 'vitest';
import { specSource } from '../../src/mcp/spec/source.js';
import { exportsOf } from '../../src/mcp/spec/syntax.js';

test('fixtures with decorators and specs with JSX can be built on, and a broken file is named', () => {
  const fixtures = 'class Cart { @step async pay() {} }\nexport const test = base.extend<{ cart: Cart }>({});';
  expect(exportsOf('fixtures.ts', fixtures)).toEqual(['test']);
  const source = "test('shows', async ({ page }) => {\n  await page.setContent(render(<Cart />));\n});\n";
  const after = { file: '/e2e/a.spec.tsx', source, line: 1 };
  expect(specSource({ file: '/e2e/b.spec.tsx', title: 'pays', body: ['await pay();'], fixtures: [], after })).toMatch(
    /^test\('pays'.*<Cart \/>.*await pay\(\);/s,
  );
  expect(() => exportsOf('/e2e/fixtures.ts', 'export const = {')).toThrow('fixtures.ts cannot be parsed.');
});
