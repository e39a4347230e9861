// The files that a command lane promises. Only what this run wrote counts.
import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../base/errors.js';
import { isInside, stateDir } from '../../base/files.js';
import { lock } from '../../base/lock.js';
import type { Scope } from '../../base/scope.js';
import { sha256 } from '../../base/text.js';
import { watch } from '../../base/watchdog.js';
import { noteCreated, notePlaces } from '../../base/written.js';
import { type TestCase, testId } from '../../plan/catalog.js';
import { expand } from '../../plan/expand.js';
import { FileFinder } from '../../plan/globs.js';
import type { Lane } from '../../plan/types.js';
import type { JunitCase } from '../../record/junit.js';
import { OutsideFiles } from '../../record/scrub/outside.js';
import type { ReadyLane } from '../../playwright/ready-lane.js';

const MAX_JUNIT_BYTES = 50 * 1024 * 1024;

export class CommandFiles {
  private readonly root: string;
  private readonly junit: string[];
  private readonly evidence: string[];
  private readonly before = new Map<string, string>();

  /** Call it before the command starts, with the whole run's scope. Another run that writes the same JUnit files then waits until the lane ends. */
  static async claim(ready: ReadyLane, command: NonNullable<Lane['command']>, run: Scope): Promise<CommandFiles> {
    const { ctx, env } = ready;
    const files = new CommandFiles(ready, command);
    const shared = files.junit.filter((pattern) => !isInside(env.E2E_TMP ?? '', path.resolve(ctx.root, pattern)));
    for (const pattern of new Set(shared.filter((each) => !each.startsWith('!')).sort())) {
      const onWait = (): void => ctx.notice(`Waiting for another run that writes ${pattern}.`);
      const name = path.join(stateDir(ctx.root), `junit-${sha256(pattern).slice(0, 12)}`);
      ctx.scope.defer(await lock(name, { signal: ctx.signal, onWait }));
    }
    for (const file of files.find([...files.junit, ...files.evidence])) files.before.set(file, files.stamp(file));
    if (shared.length) files.scrubWithLane(shared, run);
    return files;
  }

  private constructor(
    private readonly ready: ReadyLane,
    command: NonNullable<Lane['command']>,
  ) {
    this.root = ready.ctx.root;
    const resolve = (pattern: string): string => {
      const expanded = expand(pattern, ready.env, `lanes.${ready.lane.name}`);
      return path.isAbsolute(expanded) ? path.relative(this.root, expanded) : expanded;
    };
    this.junit = command.junit.map(resolve);
    this.evidence = command.evidence.map(resolve);
  }

  /** Copies the files into the lane's folder. Hidden files and links stay out. */
  keepEvidence(): string[] {
    return this.fresh([...this.junit, ...this.evidence]).flatMap((file) => {
      const source = path.join(this.root, file);
      const tmp = this.ready.env.E2E_TMP ?? this.root;
      const name = isInside(tmp, source) ? path.relative(tmp, source) : file.replace(/^(\.\.\/)+/, '');
      if (path.basename(name).startsWith('.') || !fs.lstatSync(source).isFile()) return [];
      const copy = path.join(this.ready.dir, 'test-results', name);
      fs.cpSync(source, copy);
      return copy;
    });
  }

  /** `fault` says how the promise of a JUnit file was broken. */
  async readJunit(retries: boolean): Promise<{ cases: (JunitCase & { test: TestCase })[]; fault?: string }> {
    if (!this.junit.length) return { cases: [] };
    const { parseJunit } = await import('../../record/junit.js');
    const faults = this.junit
      .filter((pattern) => !pattern.startsWith('!') && !this.fresh([pattern]).length)
      .map(
        (pattern) => `${pattern} is ${this.find([pattern]).length ? 'stale: this run did not write it' : 'missing'}.`,
      );
    const cases = this.fresh(this.junit).flatMap((file) => {
      try {
        const absolute = path.join(this.root, file);
        if (fs.statSync(absolute).size > MAX_JUNIT_BYTES) throw new Error('it is larger than the limit of 50 MB');
        const xml = new TextDecoder().decode(fs.readFileSync(absolute)).trim();
        if (!xml) throw new Error('it is empty');
        return parseJunit(xml, { retries });
      } catch (error) {
        faults.push(`${file} cannot be read: ${messageOf(error)}`);
        return [];
      }
    });
    if (!cases.length && !faults.length) faults.push(`${this.junit.join(', ')} is empty: it holds no test.`);
    const seen = new Map<string, number>();
    return {
      cases: cases.map((found) => ({ ...found, test: this.toTest(found, seen) })),
      fault: faults.length ? faults.map((fault) => `The JUnit file ${fault}`).join('\n') : undefined,
    };
  }

  /** The JUnit files that outlast the lane are scrubbed as it ends, while its locks are held, and again as the run ends. */
  private scrubWithLane(patterns: string[], run: Scope): void {
    const { ctx, dir } = this.ready;
    const { root } = this;
    const options = { withholdMedia: false, learnFrom: dir };
    const results = new OutsideFiles(ctx, options, (message) => ctx.notice(message, 'warning'));
    const absolute = (files: string[]): string[] => files.map((file) => path.join(root, file));
    // A pattern that is a plain name stands for a file that is not there yet.
    const expected = absolute(patterns).filter((file) => !fs.existsSync(file));
    notePlaces(results.note, [...absolute(this.find(patterns)), ...expected]);
    ctx.scope.defer(watch({ kind: 'junit', note: results.note, root, patterns }));
    results.scrubAfter(Promise.resolve());
    results.scrubAgainWith(run);
    ctx.scope.defer(() => noteCreated(results.note, absolute(this.fresh(patterns))));
  }

  private toTest({ titles, file = '' }: JunitCase, seen: Map<string, number>): TestCase {
    const relative = path.isAbsolute(file) ? path.relative(this.root, file) : file;
    const key = testId('junit', relative, ...titles);
    const repeats = seen.get(key) ?? 0;
    seen.set(key, repeats + 1);
    const id = repeats ? testId(key, repeats) : key;
    return { id, project: '', file: relative, title: titles.join(' › '), tags: [], group: id, unit: id };
  }

  private find(patterns: string[]): string[] {
    return new FileFinder(this.root).findAll(patterns);
  }

  private fresh(patterns: string[]): string[] {
    return this.find(patterns).filter((file) => this.before.get(file) !== this.stamp(file));
  }

  private stamp(file: string): string {
    const { ino, size, mtimeNs } = fs.lstatSync(path.join(this.root, file), { bigint: true });
    return `${ino} ${size} ${mtimeNs}`;
  }
}
