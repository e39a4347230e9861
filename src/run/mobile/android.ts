// The checks and steps of an Android lane, made with adb and aapt.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { appId, artifactPath, expectId, installed, type Tasks, theOne, tool } from './tools.js';

const { ANDROID_SERIAL, PATH = '' } = process.env;
const sdk = process.env.ANDROID_HOME || process.env.ANDROID_SDK_ROOT;

/** On PATH, else in the SDK: its platform-tools or its newest build-tools. */
function find(name: string): string | undefined {
  const buildTools = path.join(sdk ?? '', 'build-tools');
  const versions = sdk && fs.existsSync(buildTools) ? fs.readdirSync(buildTools) : [];
  const newestFirst = versions.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const inSdk = sdk
    ? [path.join(sdk, 'platform-tools'), ...newestFirst.map((version) => path.join(buildTools, version))]
    : [];
  return [...PATH.split(path.delimiter), ...inSdk]
    .map((dir) => path.join(dir, name))
    .find((file) => fs.existsSync(file));
}

const adb = (...args: string[]): Promise<string> => tool(find('adb') ?? 'adb', ...args);

/** The serial of a wireless device can hold a space. */
async function serial(): Promise<string> {
  const listed = [...(await adb('devices')).matchAll(/^(.+)\t(.+)$/gm)].map(([, id = '', state = '']) => ({
    id,
    state,
  }));
  const usable = listed.filter(({ id, state }) => state === 'device' && (!ANDROID_SERIAL || id === ANDROID_SERIAL));
  const seen = listed.map(({ id, state }) => `${id} (${state})`).join(', ') || 'none';
  return theOne(
    usable,
    ({ id }) => id,
    `No device${ANDROID_SERIAL ? ` ${ANDROID_SERIAL}` : ''} is ready; adb lists ${seen}`,
  ).id;
}

async function onDevice(): Promise<(...args: string[]) => Promise<string>> {
  const id = await serial();
  return (...args) => adb('-s', id, ...args);
}

/** Not from `dump badging`, which fails on a valid APK whose icon or label it cannot resolve. */
async function packageOf(apk: string): Promise<string | undefined> {
  const reader = find('aapt2') ?? find('aapt') ?? 'aapt2';
  return /^package: (\S+)/m.exec(await tool(reader, 'dump', 'permissions', apk))?.[1];
}

function stackPorts(): string[] {
  const ports = Object.entries(process.env).filter(([name]) => /^E2E_.*_PORT$/.test(name) && name !== 'E2E_DB_PORT');
  return [...new Set(ports.map(([, port]) => `tcp:${port}`))];
}

export const android: Tasks = {
  tools: async () => (await adb('version')).split('\n')[0] ?? '',

  /** An emulator is listed as a device well before it can install anything. */
  async device() {
    const id = await serial();
    await adb('-s', id, 'shell', 'until [ "$(getprop sys.boot_completed)" = 1 ]; do sleep 1; done');
    return id;
  },

  artifact: async () => expectId(await packageOf(await artifactPath('.apk'))),

  async install() {
    const device = await onDevice();
    // Older versions of adb print a failure and still exit with 0.
    const failure = /^Failure.*/m.exec(await device('install', '-r', '-t', await artifactPath('.apk')));
    if (failure) throw new Error(failure[0]);
    const packages = (await device('shell', 'pm', 'list', 'packages', appId)).split('\n');
    if (!packages.includes(`package:${appId}`)) throw new Error(`${appId} is not on the device after its install`);
    return installed(await artifactPath('.apk'));
  },

  /** Has the device fetch a word from a server on this machine's loopback. */
  async reach() {
    const device = await onDevice();
    const server = net.createServer((socket) => socket.on('error', () => undefined).end('reached\n')).unref();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as net.AddressInfo;
    await device('reverse', `tcp:${port}`, `tcp:${port}`);
    try {
      const answer = await device('shell', `sleep 1 | toybox nc -w 5 127.0.0.1 ${port}`);
      if (!answer.includes('reached')) throw new Error('The device got no answer from this machine');
      return 'the device reaches this machine';
    } finally {
      await device('reverse', '--remove', `tcp:${port}`);
    }
  },

  /** The stack's URLs then hold on the device as they are. */
  async connect() {
    const device = await onDevice();
    for (const port of stackPorts()) await device('reverse', port, port);
    return `reversed ${stackPorts().join(' ')}`;
  },

  async disconnect() {
    const device = await onDevice();
    const reversed = await device('reverse', '--list');
    for (const port of stackPorts().filter((one) => reversed.includes(`${one} `)))
      await device('reverse', '--remove', port);
    return '';
  },
};
