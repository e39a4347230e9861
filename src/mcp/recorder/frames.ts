// Calls into the frames of a live page, and waits for it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page, Request } from '@playwright/test';
import { API, type FrozenDocument, type PageApi, type RecordedWindow } from '../page/types.js';

const FRAME_TIMEOUT_MS = 5000;
const POLL_MS = 100;
const QUIET_TIMEOUT_MS = 2000;

/** Undefined for a frame that is navigating, gone or stuck. */
export function unlessStuck<T>(answer: Promise<T>): Promise<T | undefined> {
  return Promise.race([answer.catch(() => undefined), sleep(FRAME_TIMEOUT_MS, undefined, { ref: false })]);
}

type Question = 'path' | 'freeze' | 'rest' | 'passwords';

export function ask<K extends Question>(frame: Frame, question: K): Promise<ReturnType<PageApi[K]> | undefined> {
  const answer = frame.evaluate(([api, name]) => (window as unknown as RecordedWindow)[api]?.[name](), [
    API,
    question,
  ] as const);
  return unlessStuck(answer as Promise<ReturnType<PageApi[K]>>);
}

/** A lazy iframe that has not begun to load would never answer. */
export function framesOf(page: Page): Frame[] {
  return page.frames().filter((frame) => frame.url());
}

/** `known` documents were copied at the event itself, and win over those copied now. */
export async function freezePage(page: Page, known: FrozenDocument[] = []): Promise<FrozenDocument[]> {
  if (known.length >= page.frames().length) return known;
  const documents = await Promise.all(framesOf(page).map((frame) => ask(frame, 'freeze')));
  return [...known, ...documents.filter((document) => document !== undefined)];
}

export interface WaitLimits {
  timeoutMs: number;
  signal: AbortSignal;
}

/** The first answer that is not undefined, or undefined when time is up. */
export async function poll<T>(
  { timeoutMs, signal }: WaitLimits,
  attempt: () => Promise<T | undefined>,
): Promise<T | undefined> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(POLL_MS, undefined, { signal })) {
    const last = Date.now() >= deadline;
    const answer = await attempt();
    if (answer !== undefined || last) return answer;
  }
}

/** Does the work, then gives the requests that it set off a moment to finish, so that a snapshot shows their result. */
export async function untilQuiet<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const pending = new Set<Request>();
  const begin = (request: Request): void => void (request.resourceType() !== 'eventsource' && pending.add(request));
  const end = (request: Request): void => void pending.delete(request);
  page.on('request', begin).on('requestfinished', end).on('requestfailed', end);
  try {
    const result = await work();
    for (let waited = 0, busy = true; busy && waited < QUIET_TIMEOUT_MS; waited += POLL_MS / 2) {
      busy = pending.size > 0;
      await sleep(POLL_MS / 2);
      busy ||= pending.size > 0;
    }
    return result;
  } finally {
    page.off('request', begin).off('requestfinished', end).off('requestfailed', end);
  }
}
