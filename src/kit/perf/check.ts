// Validates a tour. Specs are rarely type-checked before they run, and a misspelt option would silently skip a check.
import { nonNegative } from './budgets.js';
import { bootstrapRequests } from './findings.js';
import { MIN_SAMPLES } from './statistics.js';
import type { Navigation, Tour } from './types.js';

const MAX_SAMPLES = 2000;

const TOUR_KEYS: (keyof Tour)[] = [
  'start',
  'navigations',
  'apiDelay',
  'bootstrap',
  'budgets',
  'samples',
  'watchMs',
  'timeoutMs',
  'reset',
];
const NAVIGATION_KEYS: (keyof Navigation)[] = ['name', 'click', 'url', 'content', 'skeleton', 'fullLoad'];

export function nameOf(navigation: Navigation): string {
  return navigation.name ?? String(navigation.url);
}

export function checkKeys(value: unknown, known: string[], what: string): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    throw new Error(`${what} must be an object, with keys from: ${known.join(', ')}.`);
  }
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown) throw new Error(`${what} has no key "${unknown}". Use ${known.join(', ')}.`);
}

function isPattern(value: unknown): boolean {
  return typeof value === 'string' || value instanceof RegExp;
}

function checkPattern(value: unknown, what: string): void {
  if (!isPattern(value)) throw new Error(`${what} must be a string or a regular expression.`);
}

function isLocator(value: unknown): boolean {
  return typeof (value as Navigation['click'])?.hover === 'function';
}

function checkContent(content: unknown, what: string): void {
  if (typeof content === 'string') return;
  const wanted = `${what} must be a CSS selector or { selector, text }`;
  if (isLocator(content)) throw new Error(`${wanted}, not a locator: the page itself looks for it in every frame.`);
  checkKeys(content, ['selector', 'text'], what);
  const { selector, text = '' } = content as Record<string, unknown>;
  if (typeof selector !== 'string' || typeof text !== 'string') throw new Error(`${wanted}, both strings.`);
}

function checkNavigation(navigation: Navigation, index: number): void {
  checkKeys(navigation, NAVIGATION_KEYS, `navigations[${index}]`);
  const { click, url, content, skeleton } = navigation;
  const name = nameOf(navigation);
  if (!url || !content) throw new Error(`The navigation ${name} needs a url and its content.`);
  checkPattern(url, `The url of ${name}`);
  checkContent(content, `The content of ${name}`);
  if (skeleton) checkContent(skeleton, `The skeleton of ${name}`);
  if (click && !isLocator(click)) {
    throw new Error(`The click of ${name} must be a locator, such as page.getByRole('link') or page.locator('#id').`);
  }
  if (!click && (typeof url !== 'string' || url.includes('*'))) {
    throw new Error(`The navigation ${name} needs something to click, or a plain URL to load.`);
  }
}

function checkRequests(tour: Tour): void {
  const { apiDelay, bootstrap = [] } = tour;
  if (apiDelay) {
    checkKeys(apiDelay, ['url', 'ms'], 'apiDelay');
    checkPattern(apiDelay.url, 'apiDelay.url');
    nonNegative(apiDelay.ms, 'apiDelay.ms');
  }
  if (!Array.isArray(bootstrap)) throw new Error('bootstrap must be a list.');
  for (const item of bootstrap) if (!isPattern(item)) checkKeys(item, ['url', 'times'], 'An entry of bootstrap');
  for (const { url, times } of bootstrapRequests(tour)) {
    checkPattern(url, 'The url of a bootstrap request');
    nonNegative(times, `times of ${url}`);
  }
}

export function checkTour(tour: Tour): void {
  checkKeys(tour, TOUR_KEYS, 'The tour');
  const { start, navigations, samples = MIN_SAMPLES } = tour;
  if (!navigations?.length) throw new Error('Name at least one navigation: there is nothing to sample.');
  if (navigations.length >= MIN_SAMPLES) {
    throw new Error(`A slow navigation among ${MIN_SAMPLES} or more would not move the p95. Split the tour in two.`);
  }
  if (!(samples >= MIN_SAMPLES && samples <= MAX_SAMPLES)) {
    throw new Error(`samples is ${samples}, but a p95 needs ${MIN_SAMPLES}, and ${MAX_SAMPLES} is the most.`);
  }
  checkKeys(start, ['url', 'content'], 'start');
  if (!start.url || !start.content) throw new Error('start needs a url and its content.');
  checkContent(start.content, 'The content of start');
  for (const key of ['watchMs', 'timeoutMs'] as const) nonNegative(tour[key] ?? 0, key);
  checkRequests(tour);
  navigations.forEach(checkNavigation);
}
