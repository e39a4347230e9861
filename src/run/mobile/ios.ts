// The checks and steps of an iOS lane, made with simctl and devicectl.
import fs from 'node:fs';
import path from 'node:path';
import { appId, artifactPath, expectId, installed, scratchPath, type Tasks, theOne, tool } from './tools.js';

interface Device {
  udid: string;
  name: string;
  simulator: boolean;
}

interface Connected {
  identifier: string;
  deviceProperties?: { name?: string };
  hardwareProperties?: { udid?: string; platform?: string; reality?: string };
  connectionProperties?: { pairingState?: string; tunnelState?: string };
}

/** devicectl gives JSON only in a file. */
async function devicectl<T>(...args: string[]): Promise<T> {
  const file = scratchPath(`.${process.pid}.json`);
  await tool('xcrun', 'devicectl', ...args, '--json-output', file);
  return (JSON.parse(fs.readFileSync(file, 'utf8')) as { result: T }).result;
}

async function simulators(): Promise<Device[]> {
  const listing = await tool('xcrun', 'simctl', 'list', 'devices', 'booted', '--json');
  const { devices } = JSON.parse(listing) as { devices: Record<string, (Device & { state: string })[]> };
  const ofIos = Object.entries(devices).flatMap(([runtime, found]) => (runtime.includes('iOS') ? found : []));
  return ofIos.filter(({ state }) => state === 'Booted').map(({ udid, name }) => ({ udid, name, simulator: true }));
}

async function trustedDevices(): Promise<Device[]> {
  // Xcode has devicectl from version 15. From version 27 it lists simulators too, even those that are shut down.
  const { devices } = await devicectl<{ devices: Connected[] }>('list', 'devices').catch(() => ({ devices: [] }));
  return devices
    .filter(({ connectionProperties: link }) => link?.pairingState === 'paired' && link.tunnelState !== 'unavailable')
    .filter(({ hardwareProperties: hardware }) => hardware?.platform === 'iOS' && hardware.reality !== 'simulated')
    .map((found) => ({
      udid: found.hardwareProperties?.udid ?? found.identifier,
      name: found.deviceProperties?.name ?? '',
      simulator: false,
    }));
}

async function device(): Promise<Device> {
  const wanted = process.env.E2E_IOS_DEVICE;
  const fits = ({ udid, name }: Device): boolean => !wanted || wanted === udid || wanted === name;
  const booted = (await simulators()).filter(fits);
  const found = booted.length ? booted : (await trustedDevices()).filter(fits);
  return theOne(
    found,
    ({ name, udid }) => `${name} (${udid})`,
    `No booted simulator or trusted device${wanted ? ` is ${wanted}` : ''}`,
  );
}

/** The .app folder: the artifact itself, or the one inside an .ipa or a .zip. */
async function bundle(): Promise<string> {
  const artifact = await artifactPath('.zip');
  if (fs.statSync(artifact).isDirectory()) return artifact;
  const dir = scratchPath('.unpacked');
  await tool('ditto', '-x', '-k', artifact, dir);
  const holder = fs.existsSync(path.join(dir, 'Payload')) ? path.join(dir, 'Payload') : dir;
  const apps = fs.readdirSync(holder).filter((name) => name.endsWith('.app'));
  return path.join(holder, theOne(apps, String, 'The artifact holds no .app'));
}

export const ios: Tasks = {
  async system() {
    const system = (await tool('uname')).trim();
    if (system !== 'Darwin') throw new Error(`This machine runs ${system}`);
    return 'this is a Mac';
  },
  tools: () => tool('xcrun', '--find', 'simctl'),
  device: async () => (await device()).name,

  async artifact() {
    const plist = path.join(await bundle(), 'Info.plist');
    return expectId((await tool('plutil', '-extract', 'CFBundleIdentifier', 'raw', '-o', '-', plist)).trim());
  },

  async install() {
    const [{ udid, simulator }, app] = await Promise.all([device(), bundle()]);
    if (simulator) {
      await tool('xcrun', 'simctl', 'install', udid, app);
      await tool('xcrun', 'simctl', 'get_app_container', udid, appId);
    } else {
      await devicectl('device', 'install', 'app', '--device', udid, app);
      const { apps } = await devicectl<{ apps: unknown[] }>(
        'device',
        'info',
        'apps',
        '--device',
        udid,
        '--bundle-id',
        appId,
      );
      if (!apps.length) throw new Error(`${appId} is not on the device after its install`);
    }
    return installed(await artifactPath('.zip'));
  },

  // A simulator shares this machine's loopback, so there are no ports to pass on.
  connect: async () => `using ${(await device()).name}`,
  disconnect: async () => '',
};
