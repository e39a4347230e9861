// Recognises what a file is: an archive, media, text, a saved login, or the code of a Playwright viewer.
export type Kind = 'zip' | 'gzip' | 'other-archive' | 'media' | 'text' | 'binary';

export const HEAD_BYTES = 1024;

/* eslint-disable no-control-regex */
const SIGNATURES: [Kind, RegExp][] = [
  ['zip', /^PK(\x03\x04|\x05\x06)/],
  ['gzip', /^\x1f\x8b/],
  // xz, zstd, bzip2, 7z, rar, lz4, zlib, tar
  [
    'other-archive',
    /^(\xfd7zXZ|\x28\xb5\x2f\xfd|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18|x[\x01\x9c\xda]|.{257}ustar[\0 ])/s,
  ],
  // PNG, JPEG, GIF, BMP, TIFF, WebP and AVI, WebM, MP4 and AVIF, Ogg, PDF
  [
    'media',
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}(WEBP|AVI )|\x1a\x45\xdf\xa3|\0.{3}ftyp|OggS\0|%PDF-)/s,
  ],
  ['binary', /[\0-\x06\x0e-\x1a]/],
];
/* eslint-enable no-control-regex */

/** Goes by the first bytes, since the names of a trace's entries say nothing of their kind. */
export function kindOf(head: string, name: string): Kind {
  const kind = SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? 'text';
  // Brotli has no signature.
  return name.endsWith('.br') && kind !== 'media' ? 'other-archive' : kind;
}

/** Whether a value is what Playwright's `storageState()` saves. */
export function isStorageState(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const { cookies, origins, ...rest } = value as Record<string, unknown>;
  if (Array.isArray(cookies) && Array.isArray(origins)) return true;
  const first: unknown = Array.isArray(cookies) ? cookies[0] : Array.isArray(origins) && origins[0];
  return !Object.keys(rest).length && ['domain', 'localStorage'].some((key) => key in Object(first));
}

/** For a file that is too large to parse, or was cut off. */
export function beginsLikeStorageState(head: string): boolean {
  return /^\s*\{\s*"cookies":\s*\[\s*(\],\s*"origins"|\{\s*"name":[^}]*"value":)/.test(head);
}

/** Among the files of a folder or an archive, the code of Playwright's viewers. It holds nothing of a run. */
export function viewerAssets(names: string[]): Set<string> {
  const all = new Set(names);
  return new Set(
    names.filter((name) => {
      const trace = /^(|.*\/)trace\/(assets\/)?[^/]+\.(js|css|html|ttf|svg|webmanifest)$/.exec(name)?.[1];
      if (trace !== undefined) return all.has(`${trace}trace/sw.bundle.js`) && all.has(`${trace}index.html`);
      // Other reporters keep their results in a file of this name.
      const report = /^((?:|.*\/)playwright-report\/)report\.(js|css)$/.exec(name)?.[1];
      return report !== undefined && ['report.js', 'report.css', 'index.html'].every((file) => all.has(report + file));
    }),
  );
}
