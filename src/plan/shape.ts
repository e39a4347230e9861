// Checks a plan's data against the schema, and turns zod's errors into messages about the plan.
import type * as z from 'zod';
import { didYouMean, type KeyPath, type Report } from './issues.js';
import { planSchema, type PlanSource } from './schema.js';

type Data = Record<PropertyKey, unknown>;
type Schema = z.core.$ZodType;
/** Gives the scalar at a path as it was typed. */
type Typed = (path: KeyPath) => string | undefined;

interface Fault {
  path: KeyPath;
  message: string;
  hint: string;
  onKey?: boolean;
}

/** Reports every fault, and returns the plan without the faulty parts. */
export function checkShape(data: unknown, typed: Typed, report: Report): PlanSource {
  // Top-level keys that start with "x-" only hold anchors.
  if (isMapping(data)) for (const key of Object.keys(data)) if (key.startsWith('x-')) delete data[key];
  let plan = asMeant(planSchema, data, [], typed);
  for (let round = 0; ; round++) {
    const parsed = planSchema.safeParse(plan);
    if (parsed.success) return parsed.data;
    const faults = parsed.error.issues.flatMap((issue) => explain(issue, plan));
    if (round === 0) for (const { path, message, hint, onKey } of faults) report(path, message, hint, onKey);
    for (const fault of faults.reverse()) plan = without(plan, fault);
  }
}

function isMapping(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function valueAt(plan: unknown, path: KeyPath): unknown {
  return path.reduce((at, key) => (at as Data | undefined)?.[key], plan);
}

/** Undoes YAML's typing where it got in the way: `1.10` is text where text is wanted, and `"2"` a number. */
function asMeant(schema: Schema, value: unknown, path: KeyPath, typed: Typed): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const blank = value === null && typed(path) === '';
  const inner = (of: Schema | undefined, key: PropertyKey, item: unknown): unknown =>
    of ? asMeant(of, item, [...path, key], typed) : item;
  switch (def.type) {
    case 'optional':
      return asMeant(def.innerType, value, path, typed);
    case 'union': {
      const fits = (option: Schema, candidate: unknown): boolean => (option as z.ZodType).safeParse(candidate).success;
      if (def.options.some((option) => fits(option, value))) return value;
      const candidates = def.options.map((option) => ({ option, meant: asMeant(option, value, path, typed) }));
      return candidates.find(({ option, meant }) => fits(option, meant))?.meant ?? value;
    }
    case 'array':
      return Array.isArray(value) ? value.map((item, index) => inner(def.element, index, item)) : value;
    case 'object':
    case 'record': {
      if (!isMapping(value)) return blank ? {} : value;
      const of = (key: string): Schema | undefined =>
        def.type === 'record' ? def.valueType : Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(of(key), key, item)]));
    }
    case 'string':
      return blank || typeof value === 'number' || typeof value === 'boolean' ? (typed(path) ?? value) : value;
    case 'number':
      return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    case 'boolean':
    case 'literal':
      return value === 'true' || value === 'false' ? value === 'true' : value;
    default:
      return value;
  }
}

/** A faulty lane, build or service is replaced by an empty one, so that references to it cause no further errors. */
const STAND_INS: Record<string, object> = { lanes: {}, builds: { run: 'true' }, services: { run: 'true' } };

function without(plan: unknown, { path, onKey }: Fault): unknown {
  const holder = valueAt(plan, path.slice(0, -1)) as Data | unknown[] | undefined;
  const key = path.at(-1);
  if (key === undefined) return {};
  if (!holder) return plan;
  const standIn = onKey ? undefined : STAND_INS[String(path[0])];
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (standIn && path.length === 2) holder[key] = { ...standIn };
  else if (standIn && path.length === 3 && key === 'run') holder[key] = 'true';
  else if (Object.hasOwn(holder, key)) delete holder[key];
  else return without(plan, { path: path.slice(0, -1), message: '', hint: '' });
  return plan;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping of keys',
  record: 'a mapping, with one `name: value` per entry',
};

function explain(issue: z.core.$ZodIssue, plan: unknown, above: KeyPath = []): Fault[] {
  const path = [...above, ...issue.path];
  const key = String(path.at(-1));
  const label = path.length ? path.join('.') : 'The plan';
  if (issue.code === 'unrecognized_keys') {
    const known = knownKeys(planSchema, path);
    return issue.keys.map((unknown) => ({
      path: [...path, unknown],
      message: `Unknown key "${unknown}"${path.length ? ` in ${label}` : ''}.`,
      hint: `${didYouMean(unknown, known)}The keys here are: ${known.join(', ')}.`,
      onKey: true,
    }));
  }
  if (issue.code === 'invalid_key') {
    return [{ path, message: `"${key}" is not a valid name.`, hint: issue.issues[0]?.message ?? '', onKey: true }];
  }
  if (issue.code === 'invalid_union') {
    // The one branch of the right type knows best what is wrong inside it.
    const fitting = issue.errors.filter((branch) => !branch.some(isOtherType));
    if (fitting.length === 1) return fitting.flat().flatMap((inner) => explain(inner, plan, path));
  }
  const value = valueAt(plan, path);
  if (value === undefined) return [{ path, message: `${label} is missing.`, hint: `Add "${key}:" here.` }];
  const shown = value === null || value === '' ? 'empty' : JSON.stringify(value).slice(0, 60);
  return [{ path, message: `${label} cannot be ${shown}.`, hint: hintFor(issue, value, path) }];
}

function isOtherType(issue: z.core.$ZodIssue): boolean {
  return !issue.path.length && (issue.code === 'invalid_type' || issue.code === 'invalid_value');
}

function hintFor(issue: z.core.$ZodIssue, value: unknown, path: KeyPath): string {
  if (issue.code === 'invalid_type' && issue.expected === 'object') {
    return `It must be a mapping, with keys from: ${knownKeys(planSchema, path).join(', ')}.`;
  }
  if (issue.code === 'invalid_value') {
    const options = issue.values.map(String);
    return `${didYouMean(String(value), options)}Write one of: ${options.join(', ')}.`;
  }
  const branches = issue.code === 'invalid_union' ? issue.errors.flat() : [issue];
  const kinds = branches.flatMap((branch) => (branch.code === 'invalid_type' ? (KINDS[branch.expected] ?? []) : []));
  return kinds.length && issue.message.startsWith('Invalid input')
    ? `It must be ${kinds.join(' or ')}.`
    : issue.message;
}

function knownKeys(schema: Schema, path: KeyPath): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const [step, ...rest] = path;
  if (def.type === 'optional') return knownKeys(def.innerType, path);
  if (def.type === 'union') return def.options.flatMap((option) => knownKeys(option, path));
  if (def.type === 'array') return knownKeys(def.element, rest);
  if (def.type === 'record') return knownKeys(def.valueType, rest);
  if (def.type !== 'object') return [];
  const inner = step === undefined ? undefined : def.shape[String(step)];
  return inner ? knownKeys(inner, rest) : Object.keys(def.shape);
}
