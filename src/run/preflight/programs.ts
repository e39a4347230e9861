// The programs that a lane's commands start with.
import path from 'node:path';
import type { Env, Finding } from '../../base/context.js';
import { findProgram } from '../../base/files.js';
import { needsOf, stackNodes } from '../../plan/graph.js';
import type { Lane } from '../../plan/types.js';
import { needsXvfb } from '../../stack/display.js';
import type { Session } from '../session.js';

const SHELL_WORDS = new Set(
  `alias builtin case cd command declare echo eval exec exit export false for function if kill let local mapfile popd
  printf pushd pwd read readonly set shopt source test time trap true type ulimit umask unset until wait while`.split(
    /\s+/,
  ),
);

/** The program that a script starts first, where that is plain to see. */
function firstProgram(script: string): string | undefined {
  const word = /^\s*(?:exec\s+)?([A-Za-z][\w.+-]*)(?:[ \t]+(?!\()|[ \t]*(?:\n|$))/.exec(script)?.[1];
  return word && !SHELL_WORDS.has(word) ? word : undefined;
}

/** A command that follows a build, or has its own PATH, may get its program from there: those are left to fail later. */
export function programFindings({ plan, ctx, fixedDatabase }: Session, lane: Lane, laneEnv: Env): Finding[] {
  const processEnv = ctx.env;
  const nodes = stackNodes(plan, lane);
  const afterBuild = (needs: string[]): boolean =>
    needs.some((need) => plan.builds.has(need) || afterBuild(needsOf(plan, need)));
  const users: { user: string; script: string | undefined; env: Env }[] = nodes.flatMap((node) => {
    const database = node === 'database' && !fixedDatabase ? plan.database : undefined;
    const entry = plan.builds.get(node) ?? plan.services.get(node) ?? database;
    if (!entry || 'PATH' in entry.env || afterBuild(entry.needs)) return [];
    const scripts = 'run' in entry ? [entry.run] : [entry.migrate, entry.seed];
    return scripts.map((script) => ({ user: node, script, env: plan.builds.has(node) ? processEnv : laneEnv }));
  });
  if (!afterBuild(nodes)) users.push({ user: `the lane ${lane.name}`, script: lane.command?.run, env: laneEnv });
  if (needsXvfb(lane, processEnv)) users.push({ user: '`display: true`', script: 'Xvfb', env: processEnv });
  return users.flatMap(({ user, script, env }) => {
    const program = firstProgram(script ?? '');
    if (!program) return [];
    const found = findProgram(program, env);
    const seen = found ?? `${program} is not on PATH, and ${user} needs it`;
    const ofPackage = !found && findProgram(program, { PATH: path.join(plan.root, 'node_modules/.bin') });
    return {
      name: `tool ${program}`,
      ok: found !== undefined,
      seen,
      fix: ofPackage
        ? `It is a package's program: write \`npx ${program}\`.`
        : `Install ${program}, or put it on PATH.`,
      verify: `command -v ${program}`,
    };
  });
}
