// The probes behind a service's `ready`.
import type { Context, Env } from '../base/context.js';
import { probeUrl } from '../base/http.js';
import { describeExit, runCommand } from '../base/process.js';
import { expand } from '../plan/expand.js';
import type { Service } from '../plan/types.js';
import { listeningHost } from './ports.js';

const PROBE_TIMEOUT_MS = 15_000;

export interface ProbeResult {
  ready: boolean;
  /** What was seen, for the message if it never gets ready. */
  seen: string;
  /** The pause before the next try. A refused connection costs nothing; a page or a command does. */
  pauseMs: number;
}

export type Probe = (timeLeftMs: number, signal: AbortSignal) => Promise<ProbeResult>;

/** Create it before the service starts, so that no log line is missed. */
export function createProbe(ctx: Context, service: Service, port: number, env: Env): Probe {
  const { ready } = service;
  const closed = { ready: false, seen: `nothing listens on port ${port}`, pauseMs: 10 };
  switch (ready.kind) {
    case 'none':
      return async () => ({ ready: true, seen: '', pauseMs: 0 });
    case 'port':
      return async () => ({ ...closed, ready: (await listeningHost(port)) !== undefined });
    case 'log': {
      const pattern = new RegExp(ready.pattern);
      let matched = false;
      const log = ctx.log(service.name);
      const stopListening = log.onLine((line) => {
        if ((matched ||= pattern.test(line))) stopListening();
      });
      ctx.scope.defer(stopListening);
      return async () => ({
        ready: matched || (log.openLine !== '' && pattern.test(log.openLine)),
        seen: `no line of its output matches /${ready.pattern}/`,
        pauseMs: 10,
      });
    }
    case 'run':
      return async (timeLeftMs, signal) => {
        const timeoutMs = Math.min(timeLeftMs, PROBE_TIMEOUT_MS);
        const result = await runCommand({ command: ready.command, cwd: service.cwd, env, timeoutMs, signal });
        const said = ctx.secrets
          .scrub(result.stdout + result.stderr)
          .trim()
          .split('\n')
          .at(-1)
          ?.slice(0, 200);
        const outcome = result.timedOut ? 'gave no answer in time' : describeExit(result);
        return { ready: result.ok, seen: `\`${ready.command}\` ${outcome}${said ? `: ${said}` : ''}`, pauseMs: 100 };
      };
    case 'http': {
      const path = expand(ready.path, env, `services.${service.name}.ready`);
      return async (timeLeftMs, signal) => {
        let url = path;
        if (path.startsWith('/')) {
          const host = await listeningHost(port);
          if (!host) return closed;
          url = `http://${host === '::1' ? '[::1]' : host}:${port}${path}`;
        }
        const { ok, seen, body } = await probeUrl(url, Math.min(timeLeftMs, PROBE_TIMEOUT_MS), signal);
        const said = ctx.secrets.scrub(body).replace(/\s+/g, ' ').trim().slice(0, 200);
        return { ready: ok, seen: `GET ${url}: ${seen}${said ? ` ${said}` : ''}`, pauseMs: 50 };
      };
    }
  }
}
