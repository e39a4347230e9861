import type { Env } from '../base/context.js';
import type { HarnessError } from '../base/errors.js';
import type { Secrets } from '../base/secrets.js';
import type { Playwright } from '../build/playwright.js';
import type { ProjectFacts } from '../plan/catalog.js';
import { laneNamed } from '../plan/waves.js';
import { Stack } from '../stack/stack.js';
import { withSession } from './session.js';
import type { SessionOptions } from './types.js';

export interface OpenStack {
  /** The environment that its tests would get, with the variables by which Playwright finds Chromium. */
  env: Env;
  baseUrl?: string;
  secrets: Secrets;
  playwright: Playwright;
  projects: ProjectFacts[];
  died: Promise<HarnessError>;
}

/** Keeps a fresh stack running for as long as `work` lasts. Without `lane`, it holds every node. */
export function withStack<T>(
  options: SessionOptions & { lane?: string; headed?: boolean },
  work: (stack: OpenStack) => Promise<T>,
): Promise<T> {
  const lane = options.lane ? laneNamed(options.plan, options.lane) : options.plan.defaultLane;
  return withSession(options, async (session) => {
    const [stack, browserEnv, { playwright }, { projects }] = await Promise.all([
      Stack.start(session.ctx, session, lane),
      session.browserEnv(lane, [{ name: 'chromium', headed: options.headed ?? false }], false),
      session.project(lane),
      session.catalog(lane),
    ]);
    const env = { ...stack.env, ...browserEnv };
    return work({
      env,
      baseUrl: env.E2E_BASE_URL,
      secrets: session.ctx.secrets,
      playwright,
      projects,
      died: stack.died,
    });
  });
}
