import { GAP, LONGEST_ESCAPE, startsEscape, unescapeOnce, type Reading } from './escapes.js';
import { Openings } from './openings.js';

/** How many of a secret's first characters count as the secret: before an ellipsis, and anywhere. */
const SHORTEST_BEFORE_ELLIPSIS = 4;
const SHORTEST_ANYWHERE = 16;
const ELLIPSIS = /…|\.\.\.|\xe2\x80\xa6|\\u2026/y;
/** Bounds on hostile text: the escapes stacked on one character, and the text that one character may take up. */
const MOST_LAYERS = 20;
const WIDEST_CHARACTER = 128;

export interface Span {
  start: number;
  end: number;
}

/** The forms from `low` up to `high` all begin with the `depth` characters that were read before `at`. */
interface Step {
  at: number;
  depth: number;
  low: number;
  high: number;
}

/** Finds many strings at once, however their characters are escaped. Its time hardly grows with their number. */
export class Search {
  /** Each list is more than twice as long as the next, so there are few, and adding a form does not sort all again. */
  private readonly lists: SortedForms[] = [];
  private readonly openings = new Openings();

  add(forms: string[]): void {
    for (const form of forms) this.openings.add(form);
    let merged = forms;
    while ((this.lists.at(-1)?.forms.length ?? Infinity) <= 2 * merged.length) {
      merged = [...(this.lists.pop()?.forms ?? []), ...merged];
    }
    this.lists.push(new SortedForms(merged));
  }

  /**
   * The matches in order of their starts; they may overlap. When more text is to come, the search stops at
   * `decided`, the first position whose fate depends on it.
   */
  find(text: string, more: boolean): { spans: Span[]; decided: number } {
    const spans: Span[] = [];
    const { length } = text;
    if (!this.lists.length) return { spans, decided: length };
    const unsettled = more ? Math.max(text.lastIndexOf('\n') + 1, length - LONGEST_ESCAPE) : Infinity;
    for (let start = this.openings.next(text, 0); start < length; start = this.openings.next(text, start + 1)) {
      let end = start;
      for (const list of this.lists) end = Math.max(end, list.longestMatch(text, start, unsettled) ?? Infinity);
      if (end === Infinity) return { spans, decided: start };
      if (end > start) spans.push({ start, end });
    }
    return { spans, decided: length };
  }
}

/** Sorted, so that the forms with one beginning are a range. */
class SortedForms {
  readonly forms: string[];

  constructor(forms: string[]) {
    this.forms = [...forms].sort();
  }

  /** The end of the longest match, or `start` if there is none. Undefined if that depends on text from `unsettled` on. */
  longestMatch(text: string, start: number, unsettled: number): number | undefined {
    const steps: Step[] = [{ at: start, depth: 0, low: 0, high: this.forms.length }];
    let seen: Set<string> | undefined;
    let end = start;
    for (let step = steps.pop(); step; step = steps.pop()) {
      const { at, depth, low, high } = step;
      if (at > end && this.matches(text, step)) end = at;
      if (this.forms[high - 1]?.length === depth || at - start > WIDEST_CHARACTER * (depth + 1)) continue;
      if (at >= unsettled && (at === text.length || mayBeginEllipsis(text, step))) return undefined;

      let reading: Reading | undefined = at < text.length ? { char: text.charAt(at), next: at + 1 } : undefined;
      for (let layer = 0; reading && layer < MOST_LAYERS; layer++, reading = unescapeOnce(text, reading)) {
        if (reading.next > unsettled && startsEscape(reading.char)) return undefined;
        if (reading.char === GAP && depth === 0) continue;
        const next = this.advance({ at: reading.next, depth, low, high }, reading.char);
        if (next.low === next.high) continue;
        // A run of backslashes can be divided in very many ways, most of which lead to the same step.
        if (layer > 0) {
          const key = `${next.at} ${next.depth} ${next.low}`;
          if ((seen ??= new Set()).has(key)) continue;
          seen.add(key);
        }
        steps.push(next);
      }
    }
    return end;
  }

  /** Whether what was read is a whole form, or the start of one that was cut off. */
  private matches(text: string, { at, depth, low }: Step): boolean {
    const form = this.forms[low] ?? '';
    if (form.length === depth) return true;
    // The start of a URL is shared with harmless ones.
    if (depth >= SHORTEST_ANYWHERE && !form.includes('://')) return true;
    ELLIPSIS.lastIndex = at;
    return depth >= SHORTEST_BEFORE_ELLIPSIS && ELLIPSIS.test(text);
  }

  private advance(step: Step, char: string): Step {
    for (let index = 0; index < char.length; index++, step.depth++) {
      const code = char.charCodeAt(index);
      step.low = this.firstFrom(code, step);
      step.high = this.firstFrom(code + 1, step);
    }
    return step;
  }

  /** The first form of the range whose next character is at least this one. */
  private firstFrom(code: number, { depth, low, high }: Step): number {
    while (low < high) {
      const middle = (low + high) >>> 1;
      const form = this.forms[middle] ?? '';
      if (depth < form.length && form.charCodeAt(depth) >= code) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

function mayBeginEllipsis(text: string, { at, depth }: Step): boolean {
  return depth >= SHORTEST_BEFORE_ELLIPSIS && '.\xe2'.includes(text.charAt(at));
}
