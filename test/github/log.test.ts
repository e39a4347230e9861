import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inert } from '../../src/github/log.js';

test('no text becomes a workflow command, and ordinary text is left alone', () => {
  const pieces = [
    ':',
    '#',
    '[',
    'error',
    ' ',
    '\t',
    '\u00a0',
    '\r',
    '\n',
    '\u0085',
    '\u200b',
    '\u00ad',
    '\0',
    '\u001b[0m',
  ];
  const text = fc.array(fc.constantFrom(...pieces, '::', '##['), { maxLength: 12 }).map((parts) => parts.join(''));
  const asRunnerSees = (value) =>
    value.split(/[\r\n]/).map((line) => line.replace(/\0|\u200b|\u00ad|\u0085/g, '').trimStart());
  fc.assert(
    fc.property(text, (value) =>
      asRunnerSees(inert(value)).every((line) => !line.startsWith('::') && !line.includes('##[')),
    ),
    { seed: 1, numRuns: 2000 },
  );
  expect(inert('[e2e:timing] std::vector on [::1] › ü')).toBe('[e2e:timing] std::vector on [::1] › ü');
});
