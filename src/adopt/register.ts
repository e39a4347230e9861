// Puts a spec in a lane, keeping the plan's comments and layout.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import { HarnessError } from '../base/errors.js';
import { projectFile, writeAtomically } from '../base/files.js';
import { matcher } from '../plan/globs.js';
import { didYouMean } from '../plan/issues.js';
import { normalize } from '../plan/normalize.js';
import { planSchema, type PlanSource } from '../plan/schema.js';
import { looksLikeSpec } from '../plan/specs.js';
import type { Lane, Plan } from '../plan/types.js';
import { addKey, addToList, scalar } from './yaml-edit.js';

const DECLARES_TEST = /(?<![.\w])(test|it|setup)(\.\w+)*\(\s*['"`]/;

export interface RegisterOptions {
  /** Default: the lane that already takes the spec, or else the lane with the most specs in its folder. */
  lane?: string;
  /** Makes the named lane, in the last wave, if the plan does not have it. */
  create?: boolean;
  /** Variables that the spec reads, for the lane's `secrets`. */
  secrets?: string[];
}

export interface Registration {
  lane: string;
  /** The plan's new text. Absent when it needs no change. */
  text?: string;
}

export function registerSpec(plan: Plan, spec: string, options: RegisterOptions = {}): Registration {
  if (!fs.statSync(projectFile(plan.root, spec), { throwIfNoEntry: false })?.isFile()) {
    throw new HarnessError('usage', `There is no file ${spec}.`);
  }
  if (!isSpec(projectFile(plan.root, spec))) {
    throw new HarnessError('usage', `${spec} is not a spec: it is not named like one, and declares no test.`, {
      fix: 'Give a file of Playwright tests, such as NAME.spec.ts.',
    });
  }
  const registration = planRegistration(plan, spec, options);
  if (plan.file && registration.text) writeAtomically(fs.realpathSync(plan.file), registration.text);
  return registration;
}

/** A config's `testMatch` may take files of any name. */
function isSpec(file: string): boolean {
  return looksLikeSpec(file) || (/\.[cm]?[jt]sx?$/.test(file) && DECLARES_TEST.test(fs.readFileSync(file, 'utf8')));
}

/** What registering would do. It writes nothing, and the spec need not exist yet. */
export function planRegistration(plan: Plan, spec: string, options: RegisterOptions = {}): Registration {
  const file = path.relative(plan.root, projectFile(plan.root, spec));
  const name = options.lane ?? chooseLane(plan, file);
  const lane = plan.lanes.get(name);
  const before = plan.file ? editableText(plan.file) : '';
  const doc = parseDocument(before);
  if (!lane && !(options.create && doc.has('lanes'))) {
    const names = [...plan.lanes.keys()];
    const fix = `${didYouMean(name, names)}The plan has: ${names.join(', ')}.`;
    throw new HarnessError('usage', `There is no lane "${name}".`, { fix });
  }
  if (!planSchema.shape.lanes.safeParse({ [name]: {} }).success) {
    throw new HarnessError('usage', `"${name}" is not a valid name for a lane.`);
  }
  if (lane?.command) throw new HarnessError('usage', `The lane "${name}" runs a command, not specs.`);
  if (!doc.has('lanes')) return { lane: name };

  let text = before;
  if (!lane) {
    text = addKey(text, ['lanes', name], `{ specs: [${scalar(file)}] }`);
    if (doc.has('waves')) text = addToList(text, ['waves', plan.waves.length - 1], name);
  } else if (!takes(plan, lane, file)) {
    if (!Array.isArray(lane.specs)) {
      const fix = 'Remove it from `exclude` or from the lane that names it.';
      throw new HarnessError('usage', `The lane "${name}" lists no files, and the plan keeps ${file} from it.`, {
        fix,
      });
    }
    text = addToList(text, ['lanes', name, 'specs'], file);
  }
  const secrets = (options.secrets ?? []).filter((secret) => !(lane ?? plan).secrets.includes(secret));
  for (const secret of secrets) text = addToList(text, ['lanes', name, 'secrets'], secret);
  checkEdit(plan, text, name, file, secrets);
  return { lane: name, text: text === before ? undefined : text };
}

/** A plan also loads from UTF-16 or with CR line ends, but an edit would garble such a file. */
function editableText(file: string): string {
  const bytes = fs.readFileSync(file);
  if (isUtf8(bytes) && !/\r(?!\n)/.test(String(bytes))) return String(bytes);
  throw new HarnessError('usage', `${path.basename(file)} cannot be edited in the form in which it was saved.`, {
    fix: 'Save it as UTF-8, with LF or CRLF line ends.',
  });
}

function takes(plan: Plan, lane: Lane, file: string): boolean {
  if (Array.isArray(lane.specs)) return matcher(plan.root, lane.specs)(file);
  if (matcher(plan.root, plan.exclude)(file)) return false;
  const rivals = ordinaryLanes(plan).filter((other) => other.specs !== 'rest' && !other.projects.length);
  return lane.specs === 'all' || !rivals.some((other) => takes(plan, other, file));
}

/** Lanes that run on every full run, and take an untagged test. */
function ordinaryLanes(plan: Plan): Lane[] {
  const untagged = (lane: Lane): boolean => lane.tags.every((tag) => tag.startsWith('!'));
  return [...plan.lanes.values()].filter((lane) => !lane.command && !lane.onDemand && untagged(lane));
}

function chooseLane(plan: Plan, file: string): string {
  const lanes = ordinaryLanes(plan);
  const listing = lanes.filter((lane) => Array.isArray(lane.specs) && !lane.exclusive && !lane.target);
  const neighbours = ({ specs }: Lane): number =>
    [...specs].filter((each) => path.dirname(each) === path.dirname(file)).length;
  const lane =
    lanes.find((each) => takes(plan, each, file)) ?? listing.sort((a, b) => neighbours(b) - neighbours(a))[0];
  if (!lane) throw new HarnessError('usage', `No lane suits ${file}.`, { fix: 'Name one.' });
  return lane.name;
}

/** Anchors and merges can make a correct-looking edit change other lanes, or hide what this one inherited. */
function checkEdit(plan: Plan, text: string, name: string, file: string, secrets: string[]): void {
  const doc = parseDocument(text, { merge: true });
  const written = Object.entries((doc.errors.length ? {} : (doc.toJS() as PlanSource).lanes) ?? {});
  const lanes = Object.fromEntries(written.map(([key, lane]) => [key, lane ?? {}]));
  const edited = { ...plan, lanes: normalize({ lanes, secrets: plan.secrets }, plan.root).lanes };
  const lane = edited.lanes.get(name);
  const keeps = (old: Lane): boolean => {
    const now = edited.lanes.get(old.name);
    if (old.name !== name) return isDeepStrictEqual([old.specs, old.secrets], [now?.specs, now?.secrets]);
    const specs = Array.isArray(old.specs) ? old.specs : [];
    return specs.every((spec) => now?.specs.includes(spec)) && old.secrets.every((each) => now?.secrets.includes(each));
  };
  const done = lane && takes(edited, lane, file) && secrets.every((secret) => lane.secrets.includes(secret));
  if (done && [...plan.lanes.values()].every(keeps)) return;
  throw new HarnessError('usage', `The plan cannot be edited safely for the lane "${name}".`, {
    fix: `Add ${[file, ...secrets].join(' and ')} to it by hand: it shares a list with another lane, or a pattern leaves the file out.`,
  });
}
