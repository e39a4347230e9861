// Decides, for each test of a lane, whether it runs. Pure.
import { HarnessError } from '../base/errors.js';
import { type Catalog, supportingTests, type TestCase } from './catalog.js';
import { groupTags, matchesTags } from './tags.js';
import { type Automation, type Lane, type Profile, type Risk, RISKS } from './types.js';

/** What narrows a run. Filters of different kinds must all hold. */
export interface Filters {
  tags?: string[];
  ids?: string[];
  /** Spec files, relative to the plan's folder. */
  files?: string[];
  maxRisk?: Risk;
  automation?: Automation[];
  profile?: Profile;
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
  const risksOf = groupRisks(lane, tests, catalog);
  const groupsWith = (wanted: (test: TestCase) => boolean): Set<string> =>
    new Set(tests.filter(wanted).map((test) => test.group));
  const ids = new Set(filters.ids);
  const byId = groupsWith((test) => ids.has(test.id));
  const byRerun = groupsWith((test) => filters.rerun?.(test) ?? true);

  const automationOf = (test: TestCase): Automation => {
    if (test.tags.includes('@manual')) return 'manual';
    return tagsOf(test).has('@assisted') ? 'assisted' : 'automated';
  };
  const whyLeftOut = (test: TestCase): string | undefined => {
    const { files, tags = [], maxRisk, automation: kinds = [], profile } = filters;
    const [risk, automation] = [highestOf(risksOf(test)), automationOf(test)];
    const inProjects = !profile?.projects.length || profile.projects.includes(test.project);
    if (profile && !(inProjects && matchesTags(profile.tags, tagsOf(test))))
      return `not in the profile ${profile.name}`;
    if (files && !files.includes(test.file)) return 'not in the given files';
    if (ids.size && !byId.has(test.group)) return 'not named by --id';
    if (!byRerun.has(test.group)) return 'did not fail in the latest run';
    if (!matchesTags(tags, tagsOf(test))) return `does not match --tag ${tags.join(' ')}`;
    if (maxRisk && RISKS.indexOf(risk) > RISKS.indexOf(maxRisk)) return `${risk} is above --max-risk ${maxRisk}`;
    if (kinds.length && !kinds.includes(automation)) return `${automation} is not in --automation`;
    return undefined;
  };

  return tests.map((test): Decision => {
    const leftOut = whyLeftOut(test);
    if (leftOut) return { test, action: 'left-out', reason: leftOut };
    if (test.excludedBy) return { test, action: 'skip', reason: `The reporter ${test.excludedBy} excluded it.` };
    const refusal = test.tags.includes('@retired') ? 'It is tagged @retired.' : whyRefused(risksOf(test), policy);
    if (refusal) return { test, action: 'skip', reason: refusal };
    const automation = automationOf(test);
    if (automation === 'automated') return { test, action: 'run' };
    if (policy.attended) return { test, action: automation };
    return { test, action: 'unattended', reason: `It is @${automation}, and nobody is at the terminal.` };
  });
}

/** `undefined` stands for a test whose risk nobody stated. */
type Risks = (Risk | undefined)[];

/** Running a test runs its serial group and its setup projects, so the test carries their risks too. */
function groupRisks(lane: Lane, tests: TestCase[], catalog: Catalog): (test: TestCase) => Risks {
  const stated = (test: TestCase): Risk[] => {
    const tagged = test.tags.filter((tag) => tag.startsWith('@risk:'));
    const risks = tagged.map((tag) => parseRisk(tag.slice('@risk:'.length), `the @risk: tag of "${test.title}"`));
    return risks.length || !lane.risk ? risks : [lane.risk];
  };
  const ofSetup = new Map<string, Risk[]>();
  const ofGroup = new Map<string, Set<Risk | undefined>>();
  for (const test of tests) {
    if (!ofSetup.has(test.project)) ofSetup.set(test.project, supportingTests(catalog, [test]).flatMap(stated));
    const own = stated(test);
    const risks = [...(own.length ? own : [undefined]), ...(ofSetup.get(test.project) ?? [])];
    ofGroup.set(test.group, new Set([...(ofGroup.get(test.group) ?? []), ...risks]));
  }
  return (test) => [...(ofGroup.get(test.group) ?? [])];
}

/** A test whose risk nobody stated cannot be taken for read-only. */
function highestOf(risks: Risks): Risk {
  return RISKS.findLast((risk) => risks.some((other = 'mutating') => other === risk)) ?? 'mutating';
}

function whyRefused(risks: Risks, { authorized }: Policy): string | undefined {
  const refused = risks.filter((risk) => authorized && risk && risk !== 'read-only' && !authorized.has(risk));
  if (!refused.length) return undefined;
  const remedy = `E2E_AUTHORIZE=${refused.join(',')} allows it.`;
  return `It or its set-up is ${refused.join(' and ')}, on data that outlives the run. ${remedy}`;
}
