// The plan's own `checks`.
import type { Context, Env, Finding } from '../../base/context.js';
import { messageOf } from '../../base/errors.js';
import { probeUrl } from '../../base/http.js';
import { describeExit, runCommand } from '../../base/process.js';
import { formatDuration, shellQuote } from '../../base/text.js';
import { expand, namedVariables } from '../../plan/expand.js';
import type { Check, Lane, Plan } from '../../plan/types.js';
import { withoutStackEntries } from '../../stack/variables.js';

/**
 * What a check sees besides the process's variables: the plan's `env`, and the lane's variables that the check names.
 * A lane's own check sees all of the lane's `env`. So an inherited check that names none is the same probe in every lane.
 */
export function checkVariables(plan: Plan, lane: Lane, check: Check, laneEnv: Env): Env {
  const given: Env = lane.target ? { E2E_BASE_URL: laneEnv.E2E_BASE_URL ?? '' } : {};
  const named = namedVariables(check.run ?? check.url ?? '');
  const shared = Object.keys(withoutStackEntries(plan, plan.env, {}));
  const own = [
    'E2E_LANE',
    'E2E_RUN_ID',
    ...Object.keys({ ...given, ...withoutStackEntries(plan, { ...plan.env, ...lane.env }, given) }),
  ];
  const inherited = plan.defaultLane.checks.some(({ run, url }) => run === check.run && url === check.url);
  const names = [...shared, ...own.filter((name) => named.includes(name) || (!inherited && name in lane.env))];
  return Object.fromEntries(names.map((name) => [name, laneEnv[name] ?? '']));
}

export async function runCheck(ctx: Context, check: Check, variables: Env): Promise<Finding> {
  const { name, run, url = '', stopIf, timeoutMs } = check;
  const fix = check.fix ?? 'Mend what this check looks for.';
  const env = { ...ctx.env, ...variables };
  const judge = (ok: boolean, seen: string, text: string, probe: string, inOwnWords = false): Finding => {
    const advice = { fix, verify: check.verify ?? probe, fromPlan: true };
    const stop = stopIf === undefined ? undefined : new RegExp(stopIf).exec(text)?.[0];
    const said = ctx.secrets
      .scrub(stop ?? text)
      .trim()
      .split('\n')
      .slice(-3)
      .join(' ')
      .slice(-300);
    if (stop !== undefined) return { name, ok: false, seen: `${seen}, and stop-if matches "${said}"`, ...advice };
    if (inOwnWords && said) return { name, ok, seen: said, ...advice };
    return { name, ok, seen: said ? `${seen}: ${said}` : seen, ...advice };
  };

  if (run) {
    // The scope keeps a daemon that the probe starts, such as adb's, until the run ends.
    const result = await runCommand({
      command: run,
      cwd: ctx.root,
      env,
      timeoutMs,
      signal: ctx.signal,
      scope: ctx.scope,
    });
    const seen = result.timedOut
      ? `no answer within ${formatDuration(timeoutMs)}`
      : result.ok
        ? 'it passed'
        : `it ${describeExit(result)}`;
    return judge(result.ok, seen, result.stdout + result.stderr, run.trim(), check.explains && !result.timedOut);
  }
  let address: string;
  try {
    address = expand(url, env, `the check "${name}"`);
  } catch (error) {
    const how = "Set that variable. Checks run before any stack exists, so they see no stack's variables.";
    return { name, ok: false, seen: messageOf(error), fix: how, verify: `curl -fsS "${url}"` };
  }
  const answer = await probeUrl(address, timeoutMs, ctx.signal, stopIf !== undefined);
  return judge(answer.ok, answer.seen, answer.body, `curl -fsS ${shellQuote(address)}`);
}
