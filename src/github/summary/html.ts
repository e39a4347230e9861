// Summaries are HTML blocks of one line each. Markdown is not read inside such a block, so escaping for HTML is
// all that a test's title or log needs to stay text.
import { stripVTControlCharacters } from 'node:util';

/** Blocks that belong together. When space runs out, a section loses its last blocks. */
export type Section = string[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '&#10;' };

export function clip(value: string, most: number): string {
  const plain = stripVTControlCharacters(value);
  return plain.length > most ? `${plain.slice(0, most)}…` : plain;
}

function escape(value: string): string {
  return value.replace(/\r\n?/g, '\n').replace(/[&<>"\n]/g, (character) => ENTITIES[character] ?? character);
}

/** A zero-width space keeps `@name` and `#12` from notifying anybody. */
export function text(value: string, most = 300): string {
  return escape(clip(value, most).replace(/[@#](?=\w)/g, '$&\u200b'));
}

export function code(value: string): string {
  return `<code>${escape(clip(value, 300))}</code>`;
}

export function pre(value: string, most = 4000): string {
  return `<pre>${escape(clip(value, most))}</pre>`;
}

/** `link`, `details` and `tableSection` take HTML: pass users' text through `text`, `code` or `pre` first. */
export function link(label: string, url: string): string {
  return `<a href="${escape(url)}">${label}</a>`;
}

export function details(label: string, body: string, open = false): string {
  return `<details${open ? ' open' : ''}><summary>${label}</summary>${body}</details>`;
}

/** A column whose heading starts with `>` is aligned right. */
function table(head: string[], rows: string[][], most = 100): string {
  const line = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell, index) => `<${tag} align="${head[index]?.startsWith('>') ? 'right' : 'left'}">${cell}</${tag}>`).join('')}</tr>`;
  const headings = head.map((heading) => heading.replace(/^>/, ''));
  const body = rows.slice(0, most).map((cells) => line('td', cells));
  const rest = rows.length > most ? `<p>And ${rows.length - most} more.</p>` : '';
  return `<table>${line('th', headings)}${body.join('')}</table>${rest}`;
}

export function tableSection(title: string, head: string[], rows: string[][], most?: number): Section {
  return rows.length ? [`<h3>${title}</h3>${table(head, rows, most)}`] : [];
}

/** Joins the sections within `bytes`. One section takes two thirds at most, so that a long one hides no other. */
export function fit(sections: Section[], bytes: number): string {
  const cut = '<p><i>Cut to fit. The record holds the rest.</i></p>';
  const kept: string[] = [];
  let left = bytes - sections.length * (cut.length + 2);
  for (const section of sections) {
    let room = Math.min(left, (bytes * 2) / 3);
    for (const block of section) {
      const size = Buffer.byteLength(block) + 2;
      kept.push(size > room ? cut : block);
      if (size > room) break;
      room -= size;
      left -= size;
    }
  }
  return kept.join('\n\n');
}
