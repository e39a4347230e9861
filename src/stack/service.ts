// One service, from its start to its stop.
import { setTimeout as sleep } from 'node:timers/promises';
import { abortable, never } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { type Child, describeExit, type Exit, runStep, startProcess } from '../base/process.js';
import { formatDuration } from '../base/text.js';
import { undoWith } from '../base/undo.js';
import type { Service } from '../plan/types.js';
import { blameOn } from './blame.js';
import { heldByOthers } from './listeners.js';
import { accepts, forwardToIpv6, listeningHost, PortTaken } from './ports.js';
import { createProbe, type Probe } from './readiness.js';

const STOP_TIMEOUT_MS = 60_000;
const DAEMON_POLL_MS = 1000;
/** Commands whose port is opened by a daemon, and not by a child of the command. */
const DELEGATING = /\b(docker|podman|nerdctl|sudo|systemctl)\b/;
const OTHER_PORT = 'Make it listen on $PORT, or name the port that it uses as `port`.';
const OWN_CODE = 'Its own code may be the cause: read its log. Otherwise check its command and the machine.';

export interface Launch {
  command: string;
  env: Env;
  port: number;
  /** All its ports, the main one included. */
  ports: number[];
}

export class RunningService {
  /** Resolves only if the service ends by itself. */
  readonly died: Promise<HarnessError>;
  private readonly child: Child;
  private readonly probe: Probe;
  private readonly startedAt = Date.now();
  private host?: string;
  private isDaemon = false;

  /** Starts the service and waits until it is ready. It stops with the context's scope. */
  static async start(ctx: Context, service: Service, launch: Launch): Promise<RunningService> {
    for (const port of launch.ports) if (await listeningHost(port)) throw new PortTaken(port, service.name);
    const running = new RunningService(ctx, service, launch);
    await running.untilReady();
    if (service.afterReady) {
      const { cwd, name, timeoutMs } = service;
      const spec = { command: service.afterReady, cwd, env: launch.env, log: ctx.log(name), timeoutMs };
      await runStep(`The after-ready command of ${name}`, name, {
        ...spec,
        signal: ctx.signal,
        overtime: ctx.overtime,
        scope: ctx.scope,
      }).catch(async (error: unknown) => {
        ctx.signal.throwIfAborted();
        throw blameOn(await running.fault(), error);
      });
    }
    return running;
  }

  private constructor(
    private readonly ctx: Context,
    private readonly service: Service,
    private readonly launch: Launch,
  ) {
    const { command, env, port } = launch;
    let stopping = false;
    this.probe = createProbe(ctx, service, port, env);
    // Python holds back what it prints to a pipe, a line that `ready` waits for included.
    const spec = { cwd: service.cwd, env: { PYTHONUNBUFFERED: '1', ...env }, log: ctx.log(service.name) };
    const ending = { endSignal: service.stopSignal, graceMs: service.stopGraceMs, overtime: ctx.overtime };
    this.child = startProcess({ ...spec, ...ending, command, idleInput: true }, ctx.scope);
    if (service.stop) {
      undoWith(ctx, `The stop command of ${service.name}`, {
        ...spec,
        command: service.stop,
        timeoutMs: STOP_TIMEOUT_MS,
      });
    }
    ctx.scope.defer(() => (stopping = true));
    this.died = this.child.exited.then(async (exit) => {
      if (exit.code === 0 && service.stop) return never<HarnessError>();
      // A command that exits with 0 may have left a daemon, which is then the service.
      while (exit.code === 0 && !stopping && this.hasProcesses()) {
        this.isDaemon = true;
        await sleep(DAEMON_POLL_MS, undefined, { ref: false });
      }
      return stopping ? never<HarnessError>() : this.exitError(exit);
    });
  }

  /** What is wrong with the service now, if anything. */
  async fault(): Promise<HarnessError | undefined> {
    if (this.host && !(await accepts(this.host, this.launch.port, 10_000))) {
      return this.error(`no longer accepts connections on port ${this.launch.port}`);
    }
    return this.isDaemon && !this.hasProcesses() ? this.error('has ended') : undefined;
  }

  /** Looks twice, because one look can miss a daemon that is forking just then. */
  private hasProcesses(): boolean {
    return this.child.pids().length > 0 || this.child.pids().length > 0;
  }

  private async untilReady(): Promise<void> {
    const { ctx, service, launch } = this;
    const exited = new AbortController();
    void this.died.then((error) => exited.abort(error));
    const signal = AbortSignal.any([ctx.signal, exited.signal]);
    const deadline = Date.now() + service.timeoutMs;
    try {
      for (;;) {
        const { ready, seen, pauseMs } = await this.probe(Math.max(deadline - Date.now(), 1000), signal);
        if (ready) break;
        if (Date.now() >= deadline) {
          const usesPort = service.ready.kind === 'port' || service.ready.kind === 'http';
          const fix = usesPort && !(await listeningHost(launch.port)) ? `${OTHER_PORT} ${OWN_CODE}` : OWN_CODE;
          throw this.error(`was not ready within ${formatDuration(service.timeoutMs)}. Last probe: ${seen}`, fix);
        }
        await abortable(sleep(pauseMs), signal);
      }
    } catch (error) {
      ctx.signal.throwIfAborted();
      await this.checkPortsAreOwn();
      throw error;
    }
    await this.checkPortsAreOwn();
    this.host = await listeningHost(launch.port);
    if (this.host === '::1') await forwardToIpv6(launch.port, ctx.scope);
  }

  private async checkPortsAreOwn(): Promise<void> {
    const { service, launch } = this;
    if (service.stop || DELEGATING.test(launch.command)) return;
    const pids = this.child.pids();
    for (const port of launch.ports) {
      if (await heldByOthers(port, pids, launch.env)) throw new PortTaken(port, service.name);
    }
  }

  private exitError(exit: Exit): HarnessError {
    if (this.isDaemon) return this.error('has ended');
    if (exit.code === 127)
      return this.error('needs a program that is not there', 'Install it, or build it in `needs`.');
    const { E2E_DB_PORT: port } = this.launch.env;
    const output = this.ctx.log(this.service.name).tail(20, this.startedAt).join();
    if (port && output.includes(port) && !this.service.needs.includes('database')) {
      return this.error(describeExit(exit), `To wait for the database, add \`needs: [database]\`. ${OWN_CODE}`);
    }
    const detach =
      'It left no process running. A service that runs elsewhere, as in a container, needs a `stop` command.';
    return this.error(describeExit(exit), exit.code === 0 ? `${detach} ${OWN_CODE}` : OWN_CODE);
  }

  private error(what: string, fix = OWN_CODE): HarnessError {
    const { name } = this.service;
    const log = this.ctx.log(name).tail(20, this.startedAt);
    return new HarnessError('environment', `The service ${name} ${what}.`, { fix, log, source: name });
  }
}
