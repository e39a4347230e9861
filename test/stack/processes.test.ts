import { expect, test } from 'vitest';
import { bin, project, start } from '../support/project.js';

test.runIf(process.platform === 'linux')('a stranger who gets the id of an ended process is left alone', async () => {
  // In a process namespace of its own, the lane can choose the id. The stranger leads a group and carries no mark.
  const app = project({
    'stranger.sh': `
      for try in 1 2 3 4 5; do
        echo $(($(cat check.pid) - 1)) > /proc/sys/kernel/ns_last_pid
        env -i setsid sh -c 'echo > started; exec sleep 600' >/dev/null 2>&1 &
        pid=$!
        cat started
        [ $pid = $(cat check.pid) ] && exit
      done; exit 1`,
    'e2e-harness.yml': `
checks: [{ name: early, run: mkfifo started; echo $$ > check.pid }]
lanes: { a: { run: sh stranger.sh } }`,
  });
  const script = `"$0" "$1" run && ps -o comm= -p $(cat check.pid)`;
  const namespace = ['unshare', '--map-root-user', '--pid', '--kill-child', '--mount-proc'];
  const { output } = await start([...namespace, 'sh', '-c', script, process.execPath, bin], app.env, app.dir).done;
  expect(output).toMatch(/^sleep$/m);
});
