import type { UrlPattern } from './types.js';

/** A string matches with any query, fragment or trailing slash, unless it names a query or a fragment itself. */
export function toRegExp(pattern: UrlPattern): RegExp {
  if (typeof pattern !== 'string') return new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ''));
  const exact = /[?#]/.test(pattern);
  const body = (exact ? pattern : pattern.replace(/\/$/, ''))
    .replace(/[^!-~]+/g, encodeURI)
    .replace(/[.+?^${}()|[\]\\]/g, '\\$&')
    .replace(/\*\*?/g, (stars) => (stars === '*' ? '[^/?#]*' : '[^?#]*'));
  const origin = pattern.startsWith('/') ? '[^:]+://[^/]*' : '';
  return new RegExp(`^${origin}${body}${exact ? '' : '/?([?#].*)?'}$`);
}

/** The form in which a pattern crosses into the page. */
export type PagePattern = [source: string, flags: string];

export function toPagePattern(pattern: UrlPattern): PagePattern {
  const { source, flags } = toRegExp(pattern);
  return [source, flags];
}
