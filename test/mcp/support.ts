import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { bin } from '../support/project.js';

/** The official client, talking to `e2e-harness mcp` in a project. */
export async function connect(app, env = {}, flags = []) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [bin, 'mcp', ...flags];
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd: app.dir,
    env: { ...app.env, ...env },
  });
  /** All that the server sent, and what the client could not read as protocol. */
  const [heard, noise] = [[], []];
  client.onerror = (error) => noise.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());

  async function call(name, input, isError, options = {}) {
    const onprogress = ({ message }) => heard.push(message);
    const result = await client.callTool({ name, arguments: input }, { timeout: 600_000, onprogress, ...options });
    const { text } = result.content[0];
    heard.push(text);
    expect(result.isError ?? false, `${name}: ${text}`).toBe(isError);
    return text;
  }
  return {
    client,
    transport,
    heard,
    noise,
    /** Resolves to the reply's text, which must be a success; for `fails`, an error. */
    call: (name, input = {}, options = {}) => call(name, input, false, options),
    fails: (name, input = {}) => call(name, input, true),
  };
}

/** A display of the test's own, and `xdotool` for real input events on it. */
export async function display() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp']);
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, 'data');
  const DISPLAY = `:${String(number).trim()}`;
  const xdotool = (...args) => promisify(execFile)('xdotool', args, { env: { PATH: process.env.PATH, DISPLAY } });
  return { DISPLAY, xdotool };
}
