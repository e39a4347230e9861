import type { IncomingMessage, ServerResponse } from 'node:http';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  /** The numbers that stand for `:name` in the route. */
  params: Record<string, number>;
  query: URLSearchParams;
  body: Record<string, unknown>;
}

/** Handlers by `METHOD /path`. What one returns is sent as JSON, unless it has begun its own answer. */
export type Routes = Record<string, (call: Call) => unknown>;

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(status: number, message: string): never {
  throw new HttpError(status, message);
}

export function text(body: Call['body'], name: string, maxLength = 200) {
  const value = body[name];
  if (typeof value !== 'string' || !value.trim()) refuse(400, `The ${name} is missing.`);
  if (value.length > maxLength) refuse(400, `The ${name} is longer than ${maxLength} characters.`);
  return value.trim();
}

async function readBody(request: IncomingMessage): Promise<Call['body']> {
  let json = '';
  for await (const chunk of request.setEncoding('utf8')) {
    json += chunk;
    if (json.length > 100_000) refuse(413, 'The request is too large.');
  }
  try {
    return { ...JSON.parse(json || '{}') };
  } catch {
    refuse(400, 'The request is not JSON.');
  }
}

export function router(routes: Routes) {
  const table = Object.entries(routes).map(([route, handle]) => ({
    pattern: new RegExp(`^${route.replace(/:(\w+)/g, '(?<$1>\\d{1,9})')}$`),
    handle,
  }));

  async function dispatch(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, 'http://backend');
    for (const { pattern, handle } of table) {
      const match = pattern.exec(`${request.method} ${url.pathname}`);
      if (!match) continue;
      const params = Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, id]) => [name, Number(id)]));
      return handle({ request, response, params, query: url.searchParams, body: await readBody(request) });
    }
    refuse(404, 'There is no such route.');
  }

  return async (request: IncomingMessage, response: ServerResponse) => {
    const answer = await dispatch(request, response).catch((error) => {
      if (!(error instanceof HttpError)) console.error(error);
      response.statusCode = error instanceof HttpError ? error.status : 500;
      return { error: error instanceof HttpError ? error.message : 'Something went wrong.' };
    });
    console.log(request.method, request.url!.split('?')[0], response.statusCode);
    if (response.headersSent) return;
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answer ?? null));
  };
}
