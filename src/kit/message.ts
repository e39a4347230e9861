// A mail or a text message, with its links, token and code.
import { type Anchor, anchorsOf, linesOf, wordsOf } from './html.js';
import { captures, codesIn, tokensIn, URL_IN_TEXT } from './values.js';

/** A string matches as a part of the text. */
export type Pattern = string | RegExp;

export interface Attachment {
  filename: string;
  contentType: string;
  size: number;
}

/** A message as the sink or an app's endpoint gives it. */
export interface MessageFields {
  id: string;
  from?: string;
  subject?: string;
  text?: string;
  html?: string;
  attachments?: Attachment[];
  link?: string;
  token?: string;
  code?: string;
}

export function matches(text: string, pattern: Pattern | undefined): boolean {
  if (pattern === undefined) return true;
  // Unlike `test`, `search` keeps no state in a global pattern.
  return typeof pattern === 'string' ? text.includes(pattern) : text.search(pattern) >= 0;
}

/** A mail or a text message. `link`, `token` and `code` throw unless there is exactly one: they never guess. */
export class Message {
  readonly id: string;
  readonly from: string;
  readonly subject: string;
  /** The plain text, or the words of the HTML where a mail has no other. */
  readonly text: string;
  readonly html: string;
  readonly attachments: Attachment[];
  /** Each link once, from the HTML and from the text. */
  readonly links: string[];
  private readonly anchors: Anchor[];

  constructor(private readonly fields: MessageFields) {
    this.id = fields.id;
    this.from = fields.from ?? '';
    this.subject = fields.subject ?? '';
    this.html = fields.html ?? '';
    this.text = fields.text?.trim() ? fields.text : wordsOf(this.html);
    this.attachments = fields.attachments ?? [];
    this.anchors = anchorsOf(this.html);
    const hrefs = this.anchors.map(({ href }) => href);
    const written = captures(this.text, URL_IN_TEXT).map(withoutPunctuation);
    this.links = [...new Set([fields.link ?? '', ...hrefs, ...written])].filter((link) =>
      /^(?!#|mailto:|tel:)./.test(link),
    );
  }

  /** The link whose address matches, or else the one whose text does. */
  link(pattern?: Pattern): string {
    return this.only(pattern ? `link that matches ${pattern}` : 'link', this.linksMatching(pattern));
  }

  /** The token in a link's parameters or at the end of its path. `link` narrows the links. */
  token(link?: Pattern): string {
    if (link === undefined && this.fields.token) return this.fields.token;
    return decodeURIComponent(this.only('token', ...tokensIn(this.linksMatching(link))));
  }

  /** Four to eight digits, without what divides them into groups. Or what `pattern` captures. */
  code(pattern?: RegExp): string {
    if (pattern) return this.only(`code that matches ${pattern}`, captures(`${this.subject}\n${this.text}`, pattern));
    if (this.fields.code) return this.fields.code;
    const bodies = [this.fields.text?.trim(), linesOf(this.html)].filter(Boolean);
    return this.only('code', ...(bodies.length ? bodies : ['']).flatMap((body) => codesIn(`${this.subject}\n${body}`)));
  }

  private linksMatching(pattern: Pattern | undefined): string[] {
    const named = (fits: (text: string) => boolean): string[] =>
      this.links.filter((link) => this.anchors.some(({ href, text }) => href === link && fits(text)));
    const found = [
      this.links.filter((link) => matches(link, pattern)),
      named((text) => text === pattern),
      named((text) => matches(text, pattern)),
    ];
    return found.find((links) => links.length) ?? [];
  }

  /** The only value of the first list that is not empty. Throws if there are several, or none. */
  private only(what: string, ...lists: string[][]): string {
    const [first, ...others] = new Set(lists.find((list) => list.length));
    if (first !== undefined && !others.length) return first;
    const name = this.subject ? `The mail "${this.subject}"` : 'The message';
    if (first === undefined) throw new Error(`${name} has no ${what}. It says:\n${this.text.slice(0, 1000)}`);
    throw new Error(
      `${name} has more than one ${what}. Pass a pattern that picks one:\n${[first, ...others].join('\n')}`,
    );
  }
}

/** Drops what ends the sentence or the brackets around a link. */
function withoutPunctuation(url: string): string {
  return url.replace(/[([]/.test(url) ? /[.,;:!?']+$/ : /[.,;:!?')\]]+$/, '');
}
