// A project's own install scripts, such as `postinstall: patch-package`, and the files that they bake into packages.
import { hashInputs } from '../workspace/files.js';
import type { Manifest } from './package-manager.js';

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepublish', 'preprepare', 'prepare', 'postprepare'];

export function hasInstallScript(manifests: Map<string, Manifest>): boolean {
  return [...manifests.values()].some(({ scripts }) => INSTALL_SCRIPTS.some((name) => scripts?.[name]));
}

export function isPatch(file: string): boolean {
  return file.endsWith('.patch') && /(^|\/)patches\//.test(file);
}

/** Whether a file changes the installed packages although the lockfile stays the same. */
export function isInstallInput(file: string): boolean {
  return isPatch(file) || file.endsWith('.prisma');
}

/** The digests of those files, by their paths from `root`. */
export async function hashInstallInputs(root: string): Promise<Record<string, string>> {
  const { hashes } = await hashInputs(root, ['**/*.patch', '**/*.prisma']);
  return Object.fromEntries([...hashes].filter(([file]) => isInstallInput(file)));
}
