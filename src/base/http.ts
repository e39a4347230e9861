// Probes a URL, and reads its host and port.
import http from 'node:http';

export interface Answer {
  ok: boolean;
  /** `HTTP 503`, or why there was no answer. */
  seen: string;
  /** Its first 64 KiB. */
  body: string;
}

/** One GET, straight to the host whatever proxy is set. 200 to 399 is ok; redirects are not followed. */
export async function probeUrl(url: string, timeoutMs: number, signal: AbortSignal, readBody = false): Promise<Answer> {
  const deadline = AbortSignal.timeout(Math.max(1, Math.ceil(timeoutMs)));
  try {
    const { hostname, protocol } = new URL(url);
    const client = protocol === 'https:' ? await import('node:https') : http;
    // A development server on this machine has a certificate that nobody signed.
    const rejectUnauthorized = !isLoopback(hostname);
    const options = { agent: false, rejectUnauthorized, signal: AbortSignal.any([signal, deadline]) };
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      client.get(url, options, resolve).on('error', reject);
    });
    const status = response.statusCode ?? 0;
    const ok = status >= 200 && status < 400;
    let body = '';
    for await (const chunk of ok && !readBody ? [] : response.setEncoding('utf8')) {
      if ((body += String(chunk)).length >= 65_536) break;
    }
    response.destroy();
    return { ok, seen: `HTTP ${status}`, body };
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = error as NodeJS.ErrnoException;
    return { ok: false, seen: deadline.aborted ? 'no answer in time' : message || String(code), body: '' };
  }
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|::1|\[::1?\])$/.test(hostname);
}

/** The port that a URL leads to, if it is one. */
export function portOf(url: string): { host: string; port: number } | undefined {
  if (!URL.canParse(url)) return undefined;
  const { hostname, port, protocol } = new URL(url);
  return hostname ? { host: hostname, port: Number(port) || (protocol === 'https:' ? 443 : 80) } : undefined;
}
