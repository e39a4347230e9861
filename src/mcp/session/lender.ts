// The recorder's end of the socket to the lender: the throwaway test that lends the recorder its browser.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import readline from 'node:readline';
import { HarnessError } from '../../base/errors.js';
import type { Handover, Reply, Request, Requests } from '../../playwright/inside/handover-protocol.js';

export async function connectToLender(socket: Socket, signal?: AbortSignal): Promise<[Handover, Requests]> {
  const lines = readline.createInterface({ input: socket }).on('error', () => undefined);
  const [first] = (await once(lines, 'line', { signal })) as [string];
  const waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();
  const gone = { error: 'The browser has crashed or was closed.' };
  lines.on('line', (line) => {
    const reply = JSON.parse(line) as Reply;
    waiting.get(reply.id)?.(reply);
  });
  socket.on('close', () => waiting.forEach((settle) => settle(gone)));

  async function ask<T>(method: Request['method'], argument: unknown): Promise<T> {
    const request: Request = { id: waiting.size, method, argument };
    const { value, error } = await new Promise<Omit<Reply, 'id'>>((resolve) => {
      waiting.set(request.id, resolve);
      socket.write(`${JSON.stringify(request)}\n`, (failure) => failure && resolve(gone));
    });
    if (error) throw new HarnessError('product', error);
    return value as T;
  }
  return [
    JSON.parse(first) as Handover,
    { readMessage: (query) => ask('readMessage', query), newPage: (options) => ask('newPage', options) },
  ];
}
