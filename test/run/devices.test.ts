// Mobile and desktop lanes. adb, aapt, the APK and Xvfb are real; whatever needs a device or a Mac is scripted.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { freePort, listen, project, server } from '../support/project.js';

function mobileApp(platform, artifact, scripts = {}) {
  const app = project({
    'server.cjs': server,
    'AndroidManifest.xml': '<manifest package="test.example.crew"><application/></manifest>',
    'e2e-harness.yml': `
services: { web: { run: node server.cjs } }
lanes:
  phone:
    run: echo "test $E2E_MOBILE_ID" >> calls.txt; echo $E2E_WEB_PORT > port.txt
    mobile: { platform: ${platform}, artifact: ${artifact}, id: test.example.crew }`,
  });
  execFileSync('aapt', ['package', '-M', 'AndroidManifest.xml', '-F', 'crew.apk'], { cwd: app.dir });
  for (const [name, script] of Object.entries(scripts)) {
    app.write({ [`tools/${name}`]: `#!/bin/bash\necho "${name} $*" >> ${app.path('calls.txt')}\n${script}` });
    fs.chmodSync(app.path(`tools/${name}`), 0o755);
  }
  app.env.PATH = `${app.path('tools')}:${app.env.PATH}`;
  return app;
}
const sha256sum = (app, command) =>
  String(execFileSync('sh', ['-c', `${command} | sha256sum`], { cwd: app.dir })).slice(0, 64);
const findings = ({ preflight }) => Object.fromEntries(preflight.map(({ name, ok, seen }) => [name, ok || seen]));

test('with real adb and no device: the device and the wrong APK are both reported', async () => {
  const app = mobileApp('android', 'crew.apk');
  app.write({
    'e2e-harness.yml': app.read('e2e-harness.yml').replace('id: test.example.crew', 'id: test.example.other'),
  });
  const port = await freePort();
  const adb = { ANDROID_ADB_SERVER_PORT: String(port), ADB_MDNS: '0', ADB_LOCAL_TRANSPORT_MAX_PORT: '0', ADB_USB: '0' };
  const { code, record } = await app.run([], adb);
  expect(code).toBe(3);
  expect(findings(record)).toEqual({
    'tool node': true,
    adb: true,
    'Android device': 'No device is ready; adb lists none',
    APK: expect.stringContaining('is test.example.crew, and the plan expects test.example.other'),
  });
  // The adb server that the check started is gone.
  await listen(() => {}, port);
});

const ADB = `case "$*" in
  devices) printf "List of devices attached\\n$DEVICES\\n" ;;
  *install*) echo "\${INSTALL:-Success}" ;;
  *"pm list"*) printf 'package:test.example.crew.beta\\r\\n%s\\r\\n' "\${LISTED-package:test.example.crew}" ;;
  *toybox*) port="\${*: -1}"; cat < "/dev/tcp/127.0.0.1/\${port##* }" ;;
  *--list) grep 'reverse tcp' calls.txt ;;
esac`;

test('Android: downloads, installs, verifies and connects the device to the stack', async () => {
  const app = mobileApp('android', '$APK', { adb: ADB });
  const store = await listen((_, response) => response.end(fs.readFileSync(app.path('crew.apk'))));
  const env = {
    APK: `${store.url}/latest`,
    DEVICES: 'adb-1 (2)._tcp\\tdevice\\nemu-2\\tdevice\\nusb\\tunauthorized',
    ANDROID_SERIAL: 'emu-2',
  };
  const { code, output, record } = await app.run([], env);
  expect(code, output).toBe(0);
  expect(record.lanes[0].artifact).toEqual({ sha256: sha256sum(app, 'cat crew.apk') });
  const port = app.read('port.txt').trim();
  expect(app.read('calls.txt')).toMatch(
    new RegExp(
      `boot_completed[^]*-s emu-2 install -r[^]*reverse tcp:${port} tcp:${port}\ntest test.example.crew[^]*--remove tcp:${port}`,
    ),
  );

  const doctor = async (more) =>
    findings(JSON.parse((await app.cli(['doctor', '--json'], { ...env, ...more })).stdout));
  expect((await doctor({ ANDROID_SERIAL: '' }))['Android device']).toContain('several: adb-1 (2)._tcp, emu-2');
  expect((await doctor({ ANDROID_SERIAL: 'usb' }))['Android device']).toContain('usb (unauthorized)');
  expect((await doctor({ INSTALL: 'Failure [INSTALL_FAILED_OLDER_SDK]' }))['app install']).toContain(
    'INSTALL_FAILED_OLDER_SDK',
  );
  expect((await doctor({ LISTED: '' }))['app install']).toContain('not on the device');
  expect(Object.entries(await doctor({ APK: undefined })).filter(([, seen]) => seen !== true)).toEqual([
    ['variable APK', 'APK is not set, and lanes.phone.mobile.artifact needs it.'],
  ]);
});

test('an artifact that a build makes is installed once it is built', async () => {
  const app = mobileApp('android', 'out/app.apk', { adb: ADB });
  app.write({
    'e2e-harness.yml': `builds: { apk: { run: mkdir out; cp crew.apk out/app.apk, inputs: [crew.apk], outputs: [out] } }${app.read('e2e-harness.yml')}`,
  });
  expect((await app.run([], { DEVICES: 'emu-1\\tdevice' })).code).toBe(0);
  const refused = await app.run([], { DEVICES: 'emu-1\\tdevice', INSTALL: 'Failure [FULL]' });
  expect([refused.code, refused.record.results]).toMatchObject([3, [{ status: 'not-run', blockedBy: ['device'] }]]);
});

test('iOS: needs a Mac, then installs on a booted simulator or a trusted device', async () => {
  const paired = (pairingState) =>
    JSON.stringify({
      result: {
        apps: [{}],
        devices: [
          { hardwareProperties: { udid: 'PHONE', platform: 'iOS' }, connectionProperties: { pairingState } },
          {
            hardwareProperties: { udid: 'OFF', platform: 'iOS', reality: 'simulated' },
            connectionProperties: { pairingState: 'paired' },
          },
        ],
      },
    });
  const app = mobileApp('ios', 'tools', {
    uname: 'echo $SYSTEM',
    plutil: 'echo test.example.crew',
    xcrun: `case "$*" in
      "simctl list"*) echo "{ \\"devices\\": { \\"com.apple.CoreSimulator.SimRuntime.iOS-18-0\\": [$BOOTED] } }" ;;
      devicectl*) echo "$CONNECTED" > "\${*: -1}" ;;
    esac`,
  });
  expect(findings((await app.run([], { SYSTEM: 'Linux' })).record)).toEqual({
    'tool node': true,
    macOS: expect.stringContaining('runs Linux'),
  });
  const mac = { SYSTEM: 'Darwin', CONNECTED: paired('unpaired') };
  expect(findings((await app.run([], mac)).record)['iOS device']).toContain('No booted simulator or trusted device');
  expect((await app.run([], { ...mac, BOOTED: '{ "udid": "SIM", "name": "iPhone", "state": "Booted" }' })).code).toBe(
    0,
  );
  const { code, record } = await app.run([], { ...mac, CONNECTED: paired('paired') });
  expect([code, record.lanes[0].artifact]).toEqual([0, { sha256: sha256sum(app, 'cd tools; sha256sum *') }]);
  expect(app.read('calls.txt')).toMatch(
    /simctl install SIM [^]*get_app_container SIM test.example.crew[^]*install app --device PHONE/,
  );
});
