// How a list of tags, from a lane, a profile or `--tag`, selects tests.
import type { TestCase } from './catalog.js';

/** True if `tags` has any of the wanted tags, and none of those written with `!`. */
export function matchesTags(wanted: string[], tags: Set<string>): boolean {
  const positive = wanted.filter((tag) => !tag.startsWith('!'));
  const leftOut = wanted.some((tag) => tag.startsWith('!') && tags.has(tag.slice(1)));
  return !leftOut && (!positive.length || positive.some((tag) => tags.has(tag)));
}

/** A serial group is selected whole, so each test in the group has the tags of all the others. */
export function groupTags(tests: TestCase[]): (test: TestCase) => Set<string> {
  const groups = new Map<string, Set<string>>();
  for (const { group, tags } of tests) groups.set(group, new Set([...(groups.get(group) ?? []), ...tags]));
  return (test) => groups.get(test.group) ?? new Set();
}
