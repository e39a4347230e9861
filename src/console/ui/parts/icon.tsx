import type { VNode } from 'preact';

const PATHS = {
  pass: 'm3.5 8.5 3 3 6-7',
  flaky: 'M2 8c2-6 4-6 6 0s4 6 6 0',
  fail: 'm4 4 8 8m0-8-8 8',
  'environment-fail': 'M8 3v6m0 3.5v.01',
  skipped: 'M4 8h8',
  'not-run': 'M8 4.5a3.5 3.5 0 1 0 .01 0',
  interrupted: 'M6 4v8m4-8v8',
  runs: 'M8 1.75a6.25 6.25 0 1 0 .01 0M8 4.5V8l2.5 1.5',
  tests: 'm2 4 1 1 2-2M2 11l1 1 2-2m3-6h6m-6 7h6',
  performance: 'M1.5 8h3l2-5 3 10 2-5h3',
  proposals: 'M2.5 3h11v8H8l-3 2.5V11H2.5z',
  live: 'M4.5 3v10l8-5z',
  rerun: 'M13 8a5 5 0 1 1-1.8-3.85M12 1.5v3H9',
  open: 'M9.5 2.5h4v4m0-4L8 8m4 2v3.5H2.5V4H6',
  copy: 'M5.5 5.5h8v8h-8zm-3 5v-8h8',
  sun: 'M8 5.5a2.5 2.5 0 1 0 .01 0M8 1v1.5m0 11V15M1 8h1.5m11 0H15M3 3l1 1m8 8 1 1m0-10-1 1m-8 8-1 1',
  moon: 'M13.5 9.5A6 6 0 1 1 6.5 2.5a5.2 5.2 0 0 0 7 7',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
