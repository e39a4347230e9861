// Decides, for each test of a lane, whether it runs. Pure.
import { HarnessError } from '../base/errors.js';
import { type Catalog, supportingTests, type TestCase } from './catalog.js';
import { groupTags, matchesTags } from './membership.js';
import { type Automation, type Lane, type Risk, RISKS } from './types.js';

/** What narrows a run. Filters of different kinds must all hold. */
export interface Filters {
  tags?: string[];
  ids?: string[];
  /** Spec files, relative to the plan's folder. */
  files?: string[];
  maxRisk?: Risk;
  automation?: Automation[];
  /** For `--failed`. */
  rerun?: (test: TestCase) => boolean;
}

export interface Policy {
  /** Where data outlives the run: the risks that are allowed there. */
  authorized?: Set<Risk>;
  /** Somebody is at the terminal. */
  attended: boolean;
}

export interface Decision {
  test: TestCase;
  /** A test that is `left-out` gets no row. */
  action: 'run' | 'assisted' | 'manual' | 'unattended' | 'skip' | 'left-out';
  reason?: string;
}

export function parseRisk(text: string, where: string): Risk {
  const risk = RISKS.find((known) => known === text);
  if (risk) return risk;
  throw new HarnessError('usage', `"${text}" in ${where} is not a risk.`, { fix: `Use ${RISKS.join(', ')}.` });
}

export function decide(lane: Lane, tests: TestCase[], catalog: Catalog, filters: Filters, policy: Policy): Decision[] {
  const tagsOf = groupTags(catalog.tests);
  const groupsWith = (wanted: (test: TestCase) => boolean): Set<string> =>
    new Set(tests.filter(wanted).map((test) => test.group));
  const ids = new Set(filters.ids);
  const byId = groupsWith((test) => ids.has(test.id));
  const byRerun = groupsWith((test) => filters.rerun?.(test) ?? true);

  const risksOf = (test: TestCase): Risk[] => {
    const tagged = test.tags.filter((tag) => tag.startsWith('@risk:'));
    const risks = tagged.map((tag) => parseRisk(tag.slice('@risk:'.length), `the @risk: tag of "${test.title}"`));
    return risks.length ? risks : lane.risk ? [lane.risk] : [];
  };
  // Running a test runs its serial group and its setup projects, so it carries their risks too.
  const setupRisks = new Map(
    [...new Map(tests.map((test) => [test.project, test]))].map(([project, test]) => [
      project,
      supportingTests(catalog, [test]).flatMap(risksOf),
    ]),
  );
  const groupRisks = new Map<string, Set<Risk | undefined>>();
  for (const test of tests) {
    const own = risksOf(test);
    const risks = [...(own.length ? own : [undefined]), ...(setupRisks.get(test.project) ?? [])];
    groupRisks.set(test.group, new Set([...(groupRisks.get(test.group) ?? []), ...risks]));
  }

  return tests.map((test): Decision => {
    const risks = [...(groupRisks.get(test.group) ?? [])];
    // A test whose risk nobody stated cannot be taken for read-only.
    const highest = RISKS.findLast((risk) => risks.some((other) => (other ?? 'mutating') === risk)) ?? 'mutating';
    const automation = test.tags.includes('@manual')
      ? 'manual'
      : tagsOf(test).has('@assisted')
        ? 'assisted'
        : 'automated';
    const leftOut =
      (filters.files && !filters.files.includes(test.file) && 'not in the given files') ||
      (ids.size > 0 && !byId.has(test.group) && 'not named by --id') ||
      (!byRerun.has(test.group) && 'did not fail in the latest run') ||
      (!matchesTags(filters.tags ?? [], tagsOf(test)) && `does not match --tag ${filters.tags?.join(' ')}`) ||
      (filters.maxRisk &&
        RISKS.indexOf(highest) > RISKS.indexOf(filters.maxRisk) &&
        `${highest} is above --max-risk ${filters.maxRisk}`) ||
      (filters.automation?.length &&
        !filters.automation.includes(automation) &&
        `${automation} is not in --automation`);
    if (leftOut) return { test, action: 'left-out', reason: leftOut };
    if (test.tags.includes('@retired')) return { test, action: 'skip', reason: 'It is tagged @retired.' };
    const refused = risks.filter(
      (risk) => risk && risk !== 'read-only' && policy.authorized && !policy.authorized.has(risk),
    );
    if (refused.length) {
      const reason = `It or its set-up is ${refused.join(' and ')}, on data that outlives the run. E2E_AUTHORIZE=${refused.join(',')} allows it.`;
      return { test, action: 'skip', reason };
    }
    if (automation === 'automated') return { test, action: 'run' };
    if (policy.attended) return { test, action: automation };
    return { test, action: 'unattended', reason: `It is @${automation}, and nobody is at the terminal.` };
  });
}
