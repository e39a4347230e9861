// The page as an agent reads it: its accessibility tree across all frames, with passwords masked.
import type { Page } from '@playwright/test';
import { MASK } from '../../base/secrets.js';
import { ask, framesOf } from './frames.js';
import { MIN_DISTINCTIVE_LENGTH, type Vault } from './vault.js';

type AriaNode = { role: string; name?: string; text?: string; children?: (AriaNode | string)[] } & Record<
  string,
  unknown
>;

const MAX_TEXT = 200;
const MAX_LINES = 400;
const SHOWN = ['checked', 'disabled', 'expanded', 'invalid', 'pressed', 'selected', 'placeholder', 'url', 'ref'];

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** `find` keeps only the lines that hold that text. */
export async function snapshot(page: Page, vault: Vault, find?: string): Promise<string> {
  const read = async (): Promise<string[]> => {
    const answers = await Promise.all(framesOf(page).map((frame) => ask(frame, 'passwords')));
    // A frame that does not answer may hold any password: an empty string makes every field count as secret.
    return answers.flatMap((answer) => answer?.map(tidy) ?? ['']);
  };
  // Read on both sides of the snapshot, because a person may be typing.
  const before = await read();
  const tree = (await page.ariaSnapshotJSON({ mode: 'ai', timeout: 30_000 })) as AriaNode[];
  const passwords = [...before, ...(await read())].sort((a, b) => b.length - a.length);

  const quote = (text: string): string => {
    const masked = passwords.reduce(
      (rest, password) => (password.length >= MIN_DISTINCTIVE_LENGTH ? rest.replaceAll(password, MASK) : rest),
      text,
    );
    const clean = vault.scrubber.scrub(masked);
    return JSON.stringify(clean.length > MAX_TEXT ? `${clean.slice(0, MAX_TEXT)}…` : clean);
  };
  const isSecret = ({ role, text = '', active }: AriaNode): boolean =>
    /box$/.test(role) &&
    (passwords.some((password) => !password || password.startsWith(text)) || (!!active && vault.startsSecret(text)));

  const render = (node: AriaNode | string, indent: string): string[] => {
    if (typeof node === 'string') return [`${indent}- text: ${quote(node)}`];
    const wrapper = node.role === 'generic' && !node.name && !node.text && !node.cursor;
    const children = (node.children ?? []).flatMap((child) => render(child, wrapper ? indent : `${indent}  `));
    if (wrapper) return children;
    const flags = SHOWN.filter((key) => node[key]).map((key) => {
      return node[key] === true ? ` [${key}]` : ` [${key}=${quote(String(node[key])).slice(1, -1)}]`;
    });
    const text = node.text ? `: ${isSecret(node) ? MASK : quote(node.text)}` : '';
    return [`${indent}- ${node.role}${node.name ? ` ${quote(node.name)}` : ''}${flags.join('')}${text}`, ...children];
  };

  const all = tree.flatMap((node) => render(node, ''));
  const lines = find ? all.filter((line) => line.toLowerCase().includes(find.toLowerCase())) : all;
  const more = lines.length > MAX_LINES ? [`… ${lines.length - MAX_LINES} more lines: call snapshot with "find".`] : [];
  return [`Page: ${page.url()}`, ...lines.slice(0, MAX_LINES), ...more].join('\n');
}
