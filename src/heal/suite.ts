// The project's specs, with the helpers and page objects that they import. Paths are relative to the plan's folder.
import path from 'node:path';
import { readText } from '../base/disk.js';
import { looksLikeSpec } from '../plan/specs.js';
import { listFiles } from '../workspace/files.js';
import { Imports } from '../workspace/imports.js';
import { isCode } from '../workspace/syntax.js';
import { type Edit, Source } from './source.js';

export class Suite {
  /** Each file is read once, so that an edit during the trials does not mix with what they try. */
  private readonly parsed = new Map<string, Source>();

  /** `reach` has, for each spec, itself and the code that it imports. */
  private constructor(
    readonly root: string,
    private readonly reach: Map<string, string[]>,
  ) {}

  /** `known` are files that count as specs whatever their names. */
  static async read(root: string, known: string[]): Promise<Suite> {
    const files = [...new Set([...(await listFiles(root)), ...known])];
    const imports = new Imports(root, new Map(files.map((file) => [file, ''])), [root]);
    const isOwn = (file: string): boolean => isCode(file) && !file.startsWith('../');
    const specs = files.filter(
      (file) => isOwn(file) && (known.includes(file) || (looksLikeSpec(file) && imports.usesPlaywright(file))),
    );
    return new Suite(root, new Map(specs.map((spec) => [spec, [...imports.ofApp([spec]).keys()].filter(isOwn)])));
  }

  /** A spec and the code that it imports. Without `spec`, the files of all specs. */
  files(spec?: string): string[] {
    return spec ? (this.reach.get(spec) ?? []) : [...new Set([...this.reach.values()].flat())];
  }

  specsUsing(files: string[]): string[] {
    return [...this.reach].flatMap(([spec, reach]) => (reach.some((file) => files.includes(file)) ? spec : []));
  }

  source(file: string): Source {
    if (!this.parsed.has(file)) this.parsed.set(file, new Source(file, readText(path.join(this.root, file))));
    return this.parsed.get(file)!;
  }

  /** The text of each file that these edits change. */
  edited(edits: Edit[]): [file: string, text: string][] {
    return [...new Set(edits.map(({ file }) => file))].map((file) => {
      const source = this.source(file);
      const own = edits.filter((edit) => edit.file === file);
      return [file, source.with(own.map((edit) => [source.find(edit)!, edit.after]))];
    });
  }
}
