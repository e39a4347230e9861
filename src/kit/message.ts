import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';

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

const URL_IN_TEXT = /\bhttps?:\/\/[^\s<>"]+/gi;
const HREF = /<a\s(?:[^<>]*?\s)?href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]+))/gi;
const CODE = /(?<![\w+#]|\d[.,:/-])\d{4,8}(?!\w|[.,:/-]\d)/g;
const ANNOUNCED_CODE = /\b(?:code|pin|otp|passcode)(?: is)?[\s:]+(\d{4,8})\b/gi;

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

  constructor(private readonly fields: MessageFields) {
    this.id = fields.id;
    this.from = fields.from ?? '';
    this.subject = fields.subject ?? '';
    this.html = fields.html ?? '';
    this.text = fields.text?.trim() ? fields.text : wordsOf(this.html);
    this.attachments = fields.attachments ?? [];
    const hrefs = captures(this.html, HREF).map((href) => decodeHTMLAttribute(href).trim());
    const written = captures(this.text, URL_IN_TEXT).map(withoutPunctuation);
    this.links = [...new Set([fields.link ?? '', ...hrefs, ...written])].filter((link) =>
      /^(?!#|mailto:|tel:)./.test(link),
    );
  }

  link(pattern?: Pattern): string {
    return this.only(pattern ? `link that matches ${pattern}` : 'link', this.linksMatching(pattern));
  }

  /** A link's `token` parameter, or else the long last part of its path. `link` narrows the links. */
  token(link?: Pattern): string {
    if (link === undefined && this.fields.token) return this.fields.token;
    const links = this.linksMatching(link);
    const parameters = links.flatMap((url) => captures(url, /[?&#][\w-]*token=([^&#]+)/gi));
    const segments = links.flatMap((url) => captures(url, /^[^?#]*[^/?#]\/([\w.~%=-]{16,})\/?(?:[?#]|$)/g));
    const opaque = segments.filter((segment) => !/^[a-z_.-]+$/.test(segment));
    return decodeURIComponent(this.only('token', parameters, opaque));
  }

  /** A number of four to eight digits, or what `pattern` captures. */
  code(pattern?: RegExp): string {
    const text = `${this.subject}\n${this.text}`;
    if (pattern) return this.only(`code that matches ${pattern}`, captures(text, pattern));
    if (this.fields.code) return this.fields.code;
    const words = text.replace(URL_IN_TEXT, ' ').replace(/\S{1,64}@\S+/g, ' ');
    const numbers = captures(words, CODE);
    const sixDigits = numbers.filter((number) => number.length === 6);
    const noYears = numbers.filter((number) => !/^20\d\d$/.test(number));
    return this.only('code', captures(words, ANNOUNCED_CODE), sixDigits, noYears);
  }

  private linksMatching(pattern: Pattern | undefined): string[] {
    return this.links.filter((link) => matches(link, pattern));
  }

  /** The one value of the first list that has any. */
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

/** Of each match, the first group that took part, or else all of it. */
function captures(text: string, pattern: RegExp): string[] {
  const all = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
  return [...text.matchAll(all)].map(([whole, ...groups]) => groups.find((group) => group !== undefined) ?? whole);
}

/** Drops what ends the sentence or the brackets around a link. */
function withoutPunctuation(url: string): string {
  return url.replace(/[([]/.test(url) ? /[.,;:!?']+$/ : /[.,;:!?')\]]+$/, '');
}

function wordsOf(html: string): string {
  const visible = html.replace(/<(head|style|script)\b[^]*?<\/\1>|<!--[^]*?-->/gi, ' ').replace(/<[^<>]*>/g, ' ');
  return decodeHTML(visible).replace(/\s+/g, ' ').trim();
}
