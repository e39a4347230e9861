// A file of JSON lines, through which several processes tell one reader what they did.
import fs from 'node:fs';

export function appendEntry(journal: string, entry: unknown): void {
  fs.appendFileSync(journal, `${JSON.stringify(entry)}\n`);
}

/** A line that has no end yet is left out. */
export function entriesOf<T>(journal: string): T[] {
  const lines = fs.existsSync(journal) ? fs.readFileSync(journal, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line) as T);
}
