// The program behind the checks and the step that `mobile:` expands into: PLATFORM TASK...
import { android } from './android.js';
import { ios } from './ios.js';

async function main([platform, ...names]: string[]): Promise<void> {
  const tasks = platform === 'ios' ? ios : android;
  for (const name of names) console.log(await tasks[name]?.());
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
