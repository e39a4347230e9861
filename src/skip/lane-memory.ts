// Loads and saves one lane's results for `skip-unchanged`, and decides which of them still hold.
import { someOf } from '../base/text.js';
import { describeChange } from '../build/fingerprint.js';
import { supportingTests } from '../plan/catalog.js';
import type { Lane } from '../plan/types.js';
import { type Coverage, scrubCoverage, type FoundTest } from '../record/coverage.js';
import type { Row } from '../record/types.js';
import { laneStatus } from '../record/verdict.js';
import { type Assignment, testsToRun } from '../run/assignment.js';
import { entryName } from '../history/entry-name.js';
import type { LaneResult } from '../run/lane-result.js';
import type { Session } from '../run/session.js';
import { guessLayout, type Layout } from '../workspace/layout.js';
import type { IgnoredFiles } from './ignored.js';
import { Inputs, layoutOf } from './inputs.js';
import { type Entry, type FileResult, greenFiles, groupByFile, isClean, type TestsByFile, toKeep } from './results.js';
import { describeDifference, type Summary, type LaneEnvironment } from './environment.js';
import type { Tree } from '../workspace/tree.js';

const MOST_SHARDS = 256;

/** The lane's tests and inputs, and the files that need not run. */
interface Comparison {
  inputs: Inputs;
  tests: TestsByFile;
  keyOf(file: string): string;
  green: Map<string, FileResult>;
}

/** What this run's results depend on besides the lane's files, and where they may be stored. */
interface Conditions {
  environment: LaneEnvironment;
  ignored: IgnoredFiles;
  localOnly: boolean;
  /** Somebody is there for the tests that waited for a person last time. */
  attended: boolean;
}

export class LaneMemory {
  private entries: Entry[] = [];
  private listed?: Comparison;

  constructor(
    private readonly session: Session,
    private readonly lane: Lane,
    private readonly tree: Tree,
    private readonly conditions: Conditions,
  ) {}

  /** Reads the earlier results, and announces what has changed since. */
  async load(): Promise<void> {
    const { ignored, environment } = this.conditions;
    const found = (await this.read(this.conditions)).filter((entry) => entry !== undefined);
    const rebuilt = found.map((entry) => ignored.changedSince(entry.ignored, environment.digest));
    this.entries = found.filter((_, at) => !rebuilt[at]?.length);
    const causes = [found[0] ? this.editsSince(found[0]) : await this.environmentChange(), ...new Set(rebuilt.flat())];
    const changed = someOf(causes.filter(Boolean));
    if (changed) this.session.ctx.notice(`Testing ${this.lane.name} again: ${changed} changed.`);
  }

  /** Strikes out the earlier results that these failures contradict: a file's own, or all where set-up failed. */
  async forget(failed: Row[]): Promise<void> {
    const { store, signal } = this.session.ctx;
    // A cancelled run does not wait for the shared cache.
    const conditions = { localOnly: this.conditions.localOnly || signal.aborted };
    const spoils = (file: string): boolean => failed.some((row) => row.setup || row.file === file || !file);
    for (const [at, entry] of (await this.read(conditions)).entries()) {
      const spoilt = Object.entries(entry?.files ?? {}).filter(([file, { rows }]) => rows.length && spoils(file));
      for (const [, result] of spoilt) result.rows = [];
      if (spoilt.length) await store.writeLatest(this.nameOf(at + 1), entry, conditions);
    }
  }

  /** All the lane's rows, if it can be seen without Playwright's list that nothing has to run. */
  wholeLane(): Row[] | undefined {
    const { lane, entries, tree } = this;
    const [entry] = entries;
    if (!entry) return undefined;
    const layout = lane.command ? guessLayout(tree, lane) : entry.layout;
    const { inputs, green, tests } = this.compare(layout, entry.tests);
    if (green.size < Object.keys(tests).length) return undefined;
    if (!lane.command && !(entry.coverage && entry.listKey === inputs.listKey(entry.coverage))) return undefined;
    const rows = [...this.setupRows(), ...[...green.values()].flatMap((file) => file.rows)];
    return laneStatus(rows, []) === 'pass' ? rows : undefined;
  }

  /** What the lane's Playwright found when the results of `wholeLane` were made. */
  get coverage(): Coverage[] {
    const ran = [...new Set(this.entries.flatMap(({ coverage }) => coverage?.split?.own ?? []))];
    return this.entries.flatMap(({ coverage, layout }, at) => {
      if (!coverage) return [];
      // A spec may have been edited or deleted since, and the shards' entries may come from runs that split differently.
      const isAsThen = ({ file }: FoundTest): boolean =>
        !file ||
        (layout.setup.includes(file) ? this.tree.hashes.has(file) : this.tree.hashes.get(file) === layout.specs[file]);
      const split = coverage.split && { all: coverage.split.all, own: at ? [] : ran };
      return { ...coverage, tests: coverage.tests.filter(isAsThen), left: coverage.left.filter(isAsThen), split };
    });
  }

  /** Takes in what Playwright has found of the whole lane. */
  meet({ catalog, decisions, problems }: Assignment): void {
    const { lane, session, tree } = this;
    if (problems.length || catalog.errors.length) return;
    if (lane.command) {
      // A command lane runs as a whole, and `wholeLane` has already found that it must.
      this.listed = { ...this.compare(guessLayout(tree, lane), { '': [] }), green: new Map() };
      return;
    }
    const files = [...groupByFile(decisions.map(({ test }) => test))];
    const tests = Object.fromEntries(files.map(([file, own]) => [file, own.map(({ id }) => id)]));
    const comparison = this.compare(layoutOf(session.plan, tree, catalog), tests);
    if (comparison.inputs.areKnown) this.listed = comparison;
  }

  /** Takes the green files out of a shard's share. The split into shards never depends on earlier results. */
  reduce(share: Assignment): Assignment {
    const { green } = this.listed ?? {};
    if (!green?.size) return share;
    const known = new Map([...green.values()].flatMap(({ rows }) => rows.map((row) => [row.id, row] as const)));
    const tests = share.decisions.map(({ test }) => test);
    const open = share.decisions.filter(({ test }) => !known.has(test.id));
    // What the open tests depend on runs again in any case.
    for (const { id } of supportingTests(share.catalog, testsToRun({ decisions: open }))) known.delete(id);
    const decisions = share.decisions.filter(({ test }) => !known.has(test.id));
    const setup = new Set(decisions.length ? [] : supportingTests(share.catalog, tests).map(({ id }) => id));
    const carried = [
      ...this.setupRows().filter(({ id }) => setup.has(id) && !known.has(id)),
      ...tests.flatMap(({ id }) => known.get(id) ?? []),
    ];
    return { ...share, decisions, carried };
  }

  /** `changed` are the files that were written while the run went on. */
  async save(
    shard: { index: number; total: number },
    { record, rows, coverage }: LaneResult,
    changed: string[],
  ): Promise<void> {
    const { session, listed, lane, conditions } = this;
    if (!listed) return;
    const { ctx, plan, runId } = session;
    const { inputs, tests, keyOf, green } = listed;
    const disturbed = inputs.among(changed);
    if (disturbed.length) {
      ctx.notice(
        `The result of ${lane.name} is not kept for skip-unchanged: ${someOf(disturbed)} changed while it ran.`,
      );
    }
    const setup = rows.filter((row) => row.setup);
    const judged = plan.skipUnchanged === 'files' ? setup : rows;
    const isSound = !disturbed.length && !record.problems.length && judged.every(isClean);
    const keep = (row: Row): Row => toKeep(row, row.reusedFrom ?? runId);
    const groups = lane.command ? new Map([['', rows]]) : groupByFile(rows.filter((row) => !row.setup));
    const files = [...groups].map(([file, own]): [string, FileResult] => {
      const earlier = green.get(file);
      const holds = earlier !== undefined || (isSound && own.every(isClean));
      return [file, { key: keyOf(file), at: earlier?.at ?? Date.now(), rows: holds ? own.map(keep) : [] }];
    });
    const entry: Entry = {
      shards: shard.total,
      layout: inputs.layout,
      tests,
      files: Object.fromEntries(files),
      setup: setup.filter(isClean).map(keep),
      ignored: conditions.ignored.accepted(conditions.environment.digest),
      summary: inputs.summaryOf(Object.keys(tests)),
      coverage: coverage && scrubCoverage(coverage, ctx.secrets),
      listKey: coverage && !disturbed.length ? inputs.listKey(coverage) : undefined,
    };
    await ctx.store.writeLatest(this.nameOf(shard.index), entry, conditions);
    if (shard.index === 1) await ctx.store.writeLatest(this.summaryName(), conditions.environment.summary, conditions);
  }

  private editsSince({ layout, tests, summary }: Entry): string {
    const { lane, tree, conditions } = this;
    const now = lane.command ? guessLayout(tree, lane) : layout;
    const inputs = new Inputs(tree, lane, now, conditions.environment.digest);
    return describeChange(summary, inputs.summaryOf(Object.keys(tests)));
  }

  /** Names what differs from the environment of the lane's latest run, whose results are under another key. */
  private async environmentChange(): Promise<string> {
    const latest = (await this.session.ctx.store.readLatest(this.summaryName(), this.conditions)) as
      Summary | undefined;
    return latest ? describeDifference(latest, this.conditions.environment.summary) : '';
  }

  private summaryName(): string {
    return entryName(this.session.ctx, this.session.plan, 'environment', this.lane.name);
  }

  /** The stored entry of each shard. */
  private async read(conditions: Pick<Conditions, 'localOnly'>): Promise<(Entry | undefined)[]> {
    const ofShard = async (index: number): Promise<Entry | undefined> => {
      const entry = (await this.session.ctx.store.readLatest(this.nameOf(index), conditions)) as Entry | undefined;
      return entry?.layout?.specs && entry.tests && entry.files && entry.setup && entry.ignored && entry.summary
        ? entry
        : undefined;
    };
    const first = await ofShard(1);
    const count = Math.min(MOST_SHARDS, first?.shards ?? (Number(this.lane.shards) || 1));
    return [first, ...(await Promise.all(Array.from({ length: count - 1 }, (_, at) => ofShard(at + 2))))];
  }

  private compare(layout: Layout, tests: TestsByFile): Comparison {
    const { plan } = this.session;
    const inputs = new Inputs(this.tree, this.lane, layout, this.conditions.environment.digest);
    const files = Object.keys(tests);
    const ofLane = plan.skipUnchanged === 'lanes' ? inputs.keyOf(files) : undefined;
    const keyOf = (file: string): string => ofLane ?? inputs.keyOf([file]);
    const green = greenFiles(this.entries, tests, keyOf);
    for (const [file, { rows }] of green)
      if (this.conditions.attended && rows.some((row) => row.excused)) green.delete(file);
    return { inputs, tests, keyOf, green: ofLane && green.size < files.length ? new Map() : green };
  }

  private setupRows(): Row[] {
    return [...new Map(this.entries.flatMap(({ setup }) => setup.map((row) => [row.id, row] as const))).values()];
  }

  private nameOf(shard: number): string {
    return entryName(this.session.ctx, this.session.plan, 'results', this.conditions.environment.digest, shard);
  }
}
