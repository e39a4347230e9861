import type { UrlPattern } from './types.js';
/** A string matches with any query, fragment or trailing slash, unless it names a query or a fragment itself. */
export declare function toRegExp(pattern: UrlPattern): RegExp;
/** The form in which a pattern crosses into the page. */
export type PagePattern = [source: string, flags: string];
export declare function toPagePattern(pattern: UrlPattern): PagePattern;
