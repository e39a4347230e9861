// The commands, their options and their help, grouped by job. Each command's code is loaded only when it runs.
import { Command, InvalidArgumentError, Option } from 'commander';
import { harnessVersion } from '../base/assets.js';
import { DURATION, milliseconds } from '../plan/duration.js';
import { AUTOMATION, RISKS } from '../plan/types.js';

/** A parser for an option that can be repeated and takes comma-separated values. */
function values(allowed?: readonly string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const given = text.split(',').map((value) => value.trim());
    if (given.some((value) => !value)) throw new InvalidArgumentError('It must not be empty.');
    if (allowed && given.some((value) => !allowed.includes(value)))
      throw new InvalidArgumentError(`Use ${allowed.join(', ')}.`);
    return [...earlier, ...given];
  };
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

function count(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number from 1 to 999.');
}

function duration(text: string): number {
  if (DURATION.test(text)) return milliseconds(text);
  throw new InvalidArgumentError('Write a duration with its unit, such as 90s or 10m.');
}

const plan = (): Option => new Option('--plan <file>', 'the plan to use (default: e2e-harness.yml, here or above)');
const json = (what = 'JSON'): Option => new Option('--json', `print ${what}`);
const profile = (): Option => new Option('--profile <name>', "one of the plan's profiles");
const junit = (): Option => new Option('--junit <file>', 'also write the results as JUnit XML');
const verbose = (): Option => new Option('--verbose', 'show the output of builds, services and tests');
const stackLane = (): Option => new Option('--lane <name>', "use this lane's stack, variables and config");

/** Takes a command's exit code. */
type Finish = (code: number) => void;
/** Adds a command to the current group. `example` is a command line without the program's name. */
type AddCommand = (usage: string, description: string, example: string) => Command;

export function createProgram(finish: Finish): Command {
  const program = new Command('e2e-harness')
    .description('Runs a Playwright suite with its app, services and database, from one plan file.')
    .version(harnessVersion())
    .enablePositionalOptions()
    .addOption(plan())
    .exitOverride()
    .hook('preAction', (top, chosen) => {
      if (!chosen.getOptionValue('plan')) chosen.setOptionValue('plan', top.getOptionValue('plan'));
    });
  const add: AddCommand = (usage, description, example) => {
    const command = program.command(usage).description(description);
    command.addHelpText('after', `\nExample:\n  e2e-harness ${example}`);
    return command.name() === 'init' ? command : command.addOption(plan());
  };
  const groups = {
    'Set up a project:': addSetupCommands,
    'Run the suite as CI does:': addRunCommands,
    'Write and debug tests:': addLocalCommands,
    'Understand a failure:': addFailureCommands,
  };
  for (const [heading, addCommands] of Object.entries(groups)) {
    program.commandsGroup(heading);
    addCommands(add, finish);
  }
  return program.commandsGroup('Help:').helpCommand('help [command]', "show a command's options and an example");
}

function addSetupCommands(add: AddCommand, finish: Finish): void {
  add('init', 'propose a plan and a workflow for this project', 'init --write')
    .option('--write', 'write the files that do not exist yet')
    .option('--own-workflow', "write out the workflow's jobs, to add services, a container or OIDC")
    .addOption(json())
    .action(async (flags) => finish(await (await import('./commands/init.js')).initCommand(flags)));

  add('inspect', "show what was detected, each lane's specs, and the specs that no lane takes", 'inspect --json')
    .addOption(json())
    .action(async (flags) => finish(await (await import('./commands/inspect.js')).inspectCommand(flags)));

  add('plan [lanes...]', 'check the plan and print its waves and lanes', 'plan --profile nightly')
    .addOption(profile())
    .addOption(json())
    .action(async (lanes, flags) => finish(await (await import('./commands/plan.js')).planCommand(lanes, flags)));

  add('doctor [lanes...]', 'check that this machine has what the lanes need', 'doctor checkout')
    .addOption(profile())
    .addOption(json())
    .action(async (lanes, flags) => finish(await (await import('./commands/doctor.js')).doctorCommand(lanes, flags)));

  add('tune [lanes...]', 'try faster settings, compare the results, and propose plan lines', 'tune checkout --write')
    .option('--write', 'put the lines into the plan')
    .addOption(json())
    .action(async (lanes, flags) => finish(await (await import('./commands/tune.js')).tuneCommand(lanes, flags)));
}

function addRunCommands(add: AddCommand, finish: Finish): void {
  add('run [lanes...]', 'run the plan, or the named lanes, in wave order', 'run checkout --tag @smoke')
    .addOption(profile())
    .option('--list', 'show what would run and what is left out; start and build nothing')
    .addOption(json('the record as JSON'))
    .addOption(junit())
    .option('--keep-going', 'run later waves although one has failed')
    .option('--partial', 'run the lanes that pass preflight; the run is still not green')
    .option('--no-skip', 'run every test, although the plan sets skip-unchanged')
    .option('--tag <tag>', 'only tests with this tag; !@tag leaves tests out', values())
    .option('--id <id>', 'only the test with this id', values())
    .addOption(new Option('--max-risk <risk>', 'only tests up to this risk').choices(RISKS))
    .option('--automation <kind>', `only these kinds of test: ${AUTOMATION.join(', ')}`, values(AUTOMATION))
    .option('--failed', 'only what did not pass in the latest run')
    .option('--changed [ref]', 'only the lanes that the changes since REF can affect (default: the default branch)')
    .addOption(new Option('--all', 'run every plan in and under this folder').conflicts(['plan', 'junit']))
    .addOption(verbose())
    .showHelpAfterError(
      '`run --help` lists the options. `run` takes no Playwright flags: `e2e-harness test` passes any on.',
    )
    .action(async (lanes, flags) => finish(await (await import('./commands/run.js')).runCommand(lanes, flags)));
}

function addLocalCommands(add: AddCommand, finish: Finish): void {
  const local = (): Promise<typeof import('./commands/local.js')> => import('./commands/local.js');

  add('test [args...]', 'run Playwright with any arguments, on a fresh stack', 'test e2e/cart.spec.ts --headed')
    .addOption(stackLane())
    .option('--built', "test the built app, as CI does, and not the services' dev commands")
    .allowUnknownOption()
    .action(async (args, flags) => finish(await (await import('./commands/test.js')).testCommand(args, flags)));

  add('reuse [args...]', 'run Playwright with any arguments, on a stack that stays up', 'reuse --ui')
    .addOption(stackLane())
    .option('--reset', 'give it a fresh database first')
    .allowUnknownOption()
    .action(async (args, flags) => finish(await (await local()).reuseCommand(args, flags)));

  add('up', 'start the stack that stays up, or bring it up to date', 'up --lane checkout')
    .addOption(stackLane())
    .action(async (flags) => finish(await (await local()).upCommand('up', flags)));

  add('restart', 'replace the running stack with a fresh one', 'restart')
    .addOption(stackLane())
    .action(async (flags) => finish(await (await local()).upCommand('restart', flags)));

  add('status', "show the running stack's services and URLs", 'status --json')
    .addOption(json('JSON, with its variables'))
    .action(async (flags) => finish(await (await local()).statusCommand(flags)));

  add('down', 'stop the running stack', 'down').action(async (flags) =>
    finish(await (await local()).downCommand(flags)),
  );

  add('verify <spec>', "prove that a spec's tests can fail", 'verify e2e/cart.spec.ts')
    .option('--lane <name>', 'the lane whose stack to use')
    .addOption(json())
    .action(async (spec, flags) => finish(await (await import('./commands/verify.js')).verifyCommand(spec, flags)));

  add('mcp', 'let a coding agent run and record tests, over stdio', 'mcp --suggestions')
    .option('--suggestions', 'add the tools that propose locators')
    .action(async (flags) => finish(await (await import('./commands/mcp.js')).mcpCommand(flags)));
}

function addFailureCommands(add: AddCommand, finish: Finish): void {
  add(
    'report [run]',
    "print a run: the latest, or one by its id, its folder or CI's artifacts",
    'report /tmp/run --html /tmp/html',
  )
    .option('--html <dir>', 'also write one Playwright report of all lanes and shards')
    .addOption(json('the record as JSON'))
    .addOption(junit())
    .option('--verbose', "show each failure's whole error and the services' logs")
    .action(async (run, flags) => finish(await (await import('./commands/report.js')).reportCommand(run, flags)));

  add(
    'console [path]',
    "browse and rerun tests in a local page; PATH is a CI artifact's zip or folder",
    'console --open',
  )
    .option('--open', 'open it in the browser')
    .option('--port <port>', 'the port to try first', port)
    .action(async (path, flags) => finish(await (await import('./commands/console.js')).consoleCommand(path, flags)));

  add(
    'diagnose <id>',
    'say why a test failed, from trials on fresh stacks; ID may be a part of its title',
    'diagnose "adds a note" --budget 5m',
  )
    .option('--run <run>', 'the record to go by (default: the latest in which it failed)')
    .option('--lane <name>', 'its lane, if several ran it')
    .option('--budget <time>', 'stop after this time (default: 10m)', duration)
    .option('--stacks <number>', 'how many trials run at once (default: by the machine)', count)
    .addOption(json())
    .action(async (id, flags) => finish(await (await import('./commands/diagnose.js')).diagnoseCommand(id, flags)));

  add(
    'replay <run>',
    'run what a record ran: the same tests, on the same stacks, in the same order',
    'replay /tmp/run --lane checkout --shard 1/2',
  )
    .option('--lane <name>', 'only this lane')
    .option('--shard <1/2>', 'only this shard')
    .option('--stack <number>', "only this stack's tests", count)
    .addOption(
      new Option('--id <id>', 'only this test, on a fresh stack and with no retry').conflicts(['shard', 'stack']),
    )
    .option(
      '--after <file or id>',
      'with --id: first run this, which ran before it; repeatable',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--repeat <times>', 'with --id: so often, each time on a fresh stack', count)
    .option('--cpu-load', 'with --id: keep the CPU busy meanwhile')
    .addOption(json('the record as JSON'))
    .addOption(verbose())
    .action(async (run, flags) => finish(await (await import('./commands/replay.js')).replayCommand(run, flags)));

  add('snapshots <run>', "show a run's new and changed snapshots", 'snapshots /tmp/run --write')
    .option('--write', 'put them where the specs look')
    .addOption(json())
    .action(async (run, flags) => finish(await (await import('./commands/snapshots.js')).snapshotsCommand(run, flags)));
}
