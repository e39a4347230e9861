export const id = 3904;
export const ids = [3904];
export const modules = {

/***/ 63904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eA: () => (/* binding */ rescrubLogs),
  qE: () => (/* binding */ scrubProblems),
  Un: () => (/* binding */ scrubRow),
  Ku: () => (/* binding */ sealFolder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
;// CONCATENATED MODULE: ./src/record/scrub/content.ts





/** Anything larger is streamed. */
const IN_MEMORY_BYTES = 4 * 1024 * 1024;
const MOST_UNPACKED_BYTES = 8 * 1024 ** 3;
const MOST_NESTING = 6;
/** Its message is the whole reason. */
class Withheld extends Error {
}
function reasonOf(error) {
    return error instanceof Withheld ? error.message : `it could not be scrubbed: ${(0,errors/* messageOf */.bD)(error)}`;
}
function inside(job) {
    if (job.depth >= MOST_NESTING)
        throw new Withheld(`it nests more than ${MOST_NESTING} archives`);
    return { ...job, depth: job.depth + 1 };
}
function countUnpacked(bytes, job) {
    job.tally.unpackedBytes += bytes;
    if (job.tally.unpackedBytes > MOST_UNPACKED_BYTES)
        throw new Withheld('it unpacks to more than 8 GB');
}
function fileContent(file) {
    const { size } = external_node_fs_default().statSync(file);
    if (size <= IN_MEMORY_BYTES)
        return external_node_fs_default().readFileSync(file);
    return { length: size, file, open: async () => external_node_fs_default().createReadStream(file) };
}
async function* chunksOf(content, job) {
    for await (const chunk of Buffer.isBuffer(content) ? slices(content) : await content.open()) {
        job.signal.throwIfAborted();
        yield chunk;
    }
}
/** Strings of this size die young, which keeps the heap small. */
function* slices(buffer) {
    for (let at = 0; at < buffer.length; at += 65536)
        yield buffer.subarray(at, at + 65536);
}
/** One character per byte, so that whatever is not a secret comes back as it was, in any encoding. */
async function* textOf(content, job) {
    for await (const chunk of chunksOf(content, job))
        yield chunk.toString('latin1');
}
async function headOf(content, length, job) {
    if (Buffer.isBuffer(content))
        return content.toString('latin1', 0, length);
    let head = '';
    for await (const text of textOf(content, job)) {
        head += text;
        if (head.length >= length)
            break;
    }
    return head.slice(0, length);
}
/** Gathers a stream: in memory while it is small, else in a temporary file. */
async function collect(chunks, job) {
    const pending = [];
    let length = 0;
    let file;
    for await (const chunk of chunks) {
        const bytes = typeof chunk === 'string' ? Buffer.from(chunk, 'latin1') : chunk;
        pending.push(bytes);
        length += bytes.length;
        if (length <= IN_MEMORY_BYTES)
            continue;
        file ??= external_node_path_default().join((job.tally.tempDir ??= (0,base_files/* tempDir */.yF)(job.scope, 'scrub')), (0,external_node_crypto_.randomUUID)());
        for (const part of pending.splice(0))
            external_node_fs_default().appendFileSync(file, part);
    }
    return file ? fileContent(file) : Buffer.concat(pending);
}
/** Like `collect`, for a new version of the original, which is given back if the two are known to be equal. */
async function revise(original, chunks, job) {
    const revised = await collect(chunks, job);
    return Buffer.isBuffer(original) && Buffer.isBuffer(revised) && original.equals(revised) ? original : revised;
}

;// CONCATENATED MODULE: ./src/record/scrub/names.ts
/** A shorter secret is in a name by chance, as `1` is in `test-failed-1.png`. */
const SHORTEST_IN_NAME = 5;
const SHORTEST_ACROSS_FOLDERS = 16;
/** What the artifact service refuses, and the backslash, which its zip would turn into a folder. */
const REFUSED = /["*:<>?|\r\n\\]+/g;
/** What Playwright and the harness name, and look for again by that name. */
const FIXED_NAME = /^(test-results|playwright-report|logs|data|trace|resources|attachments|screencast|index\.html|report\.jsonl?|playwright\.log|error-context\.md|trace\.zip|video(-\d+)?\.webm|test-(failed|finished)-\d+\.png|([\w-]+-)?(test|trace)\.(trace|network|stacks))$/;
/** An id or a file name that Playwright made from a hash or a counter. */
const GENERATED = /^([a-z]+\/)?(([a-z:-]+@)+\d+|([a-z-]+@)?[\da-f]{20,}(-[\da-f]+)?)(\.\w+)?$/;
/** A relative path, without secrets. */
function scrubName(name, secrets) {
    const parts = name.split('/').map((part) => {
        const shortest = GENERATED.test(part) ? SHORTEST_ACROSS_FOLDERS : SHORTEST_IN_NAME;
        return FIXED_NAME.test(part) ? part : secrets.scrub(part, { shortest });
    });
    const clean = secrets.scrub(parts.join('/'), { shortest: SHORTEST_ACROSS_FOLDERS });
    return clean === name ? name : clean.replaceAll('***', '_');
}
function uploadableName(name, secrets) {
    return scrubName(name, secrets).replace(REFUSED, '_');
}

;// CONCATENATED MODULE: ./src/record/scrub/folder.ts




/** Everything in a folder but its folders, which are added to `folders`. Links are never followed. */
function listFolder(dir, folders = [], name = '') {
    const file = external_node_path_default().join(dir, name);
    try {
        const stat = (name ? (external_node_fs_default()).lstatSync : (external_node_fs_default()).statSync)(file, { throwIfNoEntry: false });
        if (!stat)
            return [];
        if (stat.isFile())
            return [{ name, size: stat.size }];
        if (!stat.isDirectory())
            return [{ name, size: 0, problem: 'it is a link or a special file' }];
        folders.push(name);
        return external_node_fs_default().readdirSync(file).flatMap((child) => listFolder(dir, folders, external_node_path_default().join(name, child)));
    }
    catch (error) {
        return [{ name, size: 0, problem: reasonOf(error) }];
    }
}
function remove(dir, name) {
    try {
        external_node_fs_default().rmSync(external_node_path_default().join(dir, name), { recursive: true, force: true });
    }
    catch {
        // What another user owns, as a container's files may be, stays. It is not uploaded.
    }
}
/** Renames the files whose names hold a secret or would fail an upload. Those that are `stuck` are removed. */
function renameUnsafe(dir, names, secrets) {
    const renamed = new Map();
    const stuck = new Map();
    for (const name of names) {
        const wanted = uploadableName(name, secrets);
        if (wanted === name)
            continue;
        try {
            const target = freeName(dir, wanted);
            external_node_fs_default().mkdirSync(external_node_path_default().dirname(external_node_path_default().join(dir, target)), { recursive: true });
            external_node_fs_default().renameSync(external_node_path_default().join(dir, name), external_node_path_default().join(dir, target));
            renamed.set(name, target);
        }
        catch (error) {
            stuck.set(name, reasonOf(error));
            remove(dir, name);
        }
    }
    return { renamed, stuck };
}
/** Removes the folders with a secret in their names, which renaming has left empty. */
function removeTellingFolders(dir, folders, secrets) {
    for (const name of folders) {
        if (scrubName(name, secrets) !== name && !listFolder(dir, [], name).length)
            remove(dir, name);
    }
}
function freeName(dir, wanted) {
    const { dir: parent, name, ext } = external_node_path_default().parse(wanted);
    let free = wanted;
    for (let count = 2; external_node_fs_default().existsSync(external_node_path_default().join(dir, free)); count++)
        free = external_node_path_default().join(parent, `${name}-${count}${ext}`);
    return free;
}

;// CONCATENATED MODULE: ./src/record/scrub/kinds.ts
const HEAD_BYTES = 1024;
/* eslint-disable no-control-regex */
const SIGNATURES = [
    ['zip', /^PK(\x03\x04|\x05\x06)/],
    ['gzip', /^\x1f\x8b/],
    // xz, zstd, bzip2, 7z, rar, lz4, tar
    ['sealed', /^(\xfd7zXZ|\x28\xb5\x2f\xfd|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18|.{257}ustar[\0 ])/s],
    // PNG, JPEG, GIF, BMP, TIFF, WebP and AVI, WebM, MP4 and AVIF, Ogg, PDF
    [
        'media',
        /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}(WEBP|AVI )|\x1a\x45\xdf\xa3|\0.{3}ftyp|OggS\0|%PDF-)/s,
    ],
    ['binary', /[\0-\x06\x0e-\x1a]/],
];
/* eslint-enable no-control-regex */
/** By its first bytes: the entries of a trace have no telling names. */
function kindOf(head, name) {
    const kind = SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? 'text';
    // Brotli has no signature.
    return name.endsWith('.br') && kind !== 'media' ? 'sealed' : kind;
}
/** Whether a value is what Playwright's `storageState()` saves. */
function isStorageState(value) {
    if (typeof value !== 'object' || value === null)
        return false;
    const { cookies, origins, ...rest } = value;
    if (Array.isArray(cookies) && Array.isArray(origins))
        return true;
    const first = Array.isArray(cookies) ? cookies[0] : Array.isArray(origins) && origins[0];
    return !Object.keys(rest).length && ['domain', 'localStorage'].some((key) => key in Object(first));
}
/** For a file that is too large to parse, or was cut off. */
function beginsLikeStorageState(head) {
    return /^\s*\{\s*"cookies":\s*\[\s*(\],\s*"origins"|\{\s*"name":[^}]*"value":)/.test(head);
}
/** Among the files of a folder or an archive, the code of Playwright's viewers. It holds nothing of a run. */
function viewerAssets(names) {
    const all = new Set(names);
    return new Set(names.filter((name) => {
        const trace = /^(|.*\/)trace\/(assets\/)?[^/]+\.(js|css|html|ttf|svg|webmanifest)$/.exec(name)?.[1];
        if (trace !== undefined)
            return all.has(`${trace}trace/sw.bundle.js`) && all.has(`${trace}index.html`);
        // Other reporters keep their results in a file of this name.
        const report = /^((?:|.*\/)playwright-report\/)report\.(js|css)$/.exec(name)?.[1];
        return report !== undefined && ['report.js', 'report.css', 'index.html'].every((file) => all.has(report + file));
    }));
}

// EXTERNAL MODULE: ./src/base/secrets/credentials.ts
var credentials = __webpack_require__(84337);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/record/scrub/archives.ts






const MOST_ENTRIES = 100_000;
const COMPRESSED_ALREADY = /\.(jpe?g|png|webp|webm|zip|gz)$/;
async function withZip(content, job, work) {
    const zip = await openZip(content, job);
    const read = async (entry) => {
        countUnpacked(entry.uncompressedSize, job);
        const large = { length: entry.uncompressedSize, open: () => zip.openReadStreamPromise(entry) };
        return large.length > IN_MEMORY_BYTES ? large : collect(chunksOf(large, job), job);
    };
    try {
        if (zip.entryCount > MOST_ENTRIES)
            throw new Withheld(`it has more than ${MOST_ENTRIES} entries`);
        const entries = [];
        for await (const entry of zip.eachEntry()) {
            job.signal.throwIfAborted();
            entries.push(entry);
        }
        return await work({ comment: zip.comment, entries, read });
    }
    finally {
        zip.close();
    }
}
async function openZip(content, job) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    if (Buffer.isBuffer(content))
        return yauzl.fromBufferPromise(content);
    if (content.file)
        return yauzl.openPromise(content.file, { autoClose: false });
    return openZip(await collect(chunksOf(content, job), job), job);
}
/** An entry that cannot be scrubbed is left out, and the rest are kept. Nothing is written until one changes. */
function scrubZip(content, outer, scrub) {
    const job = inside(outer);
    return withZip(content, job, async (zip) => {
        const assets = viewerAssets(zip.entries.map((entry) => entry.fileName));
        async function scrubEntry(entry) {
            const asset = assets.has(entry.fileName);
            const name = asset ? entry.fileName : scrubName(entry.fileName, job.secrets);
            try {
                const before = await zip.read(entry);
                const after = asset ? before : await scrub(before, name, job);
                const changed = after !== before || name !== entry.fileName || job.secrets.contains(entry.fileComment);
                return { changed, kept: [{ entry, name, content: after }] };
            }
            catch (error) {
                job.signal.throwIfAborted();
                job.tally.removed.push({ name, reason: reasonOf(error) });
                return { changed: true, kept: [] };
            }
        }
        async function* rewritten(first, kept) {
            for (const entry of zip.entries.slice(0, first))
                yield { entry, name: entry.fileName, content: await zip.read(entry) };
            yield* kept;
            for (const entry of zip.entries.slice(first + 1))
                yield* (await scrubEntry(entry)).kept;
        }
        for (const [index, entry] of zip.entries.entries()) {
            const { changed, kept } = await scrubEntry(entry);
            if (changed || job.secrets.contains(zip.comment))
                return pack(rewritten(index, kept), job);
        }
        return content;
    });
}
/** Takes each entry only when the one before it has been read, so that few are in memory. */
async function pack(entries, job) {
    const { default: yazl } = await __webpack_require__.e(/* import() */ 3044).then(__webpack_require__.t.bind(__webpack_require__, 93044, 19));
    const zip = new yazl.ZipFile();
    const output = zip.outputStream;
    const fail = (error) => output.destroy(error);
    // yazl keeps what it is given for each entry to the end, so it is given no more than this one function.
    let input;
    const giveInput = (take) => take(null, input);
    const fill = async () => {
        for await (const { entry, name, content } of entries) {
            const options = { mtime: entry.getLastModDate(), mode: entry.externalFileAttributes >>> 16 || undefined };
            if (name.endsWith('/')) {
                zip.addEmptyDirectory(name, options);
                continue;
            }
            input = external_node_stream_.Readable.from(chunksOf(content, job), { objectMode: false });
            zip.addReadStreamLazy(name, { ...options, compress: !COMPRESSED_ALREADY.test(name) }, giveInput);
            await (0,external_node_events_.once)(input, 'end');
        }
        zip.end();
    };
    zip.on('error', fail);
    fill().catch(fail);
    return collect(output, job);
}
function gunzip(content, job) {
    return collect(counted(through((0,external_node_zlib_.createGunzip)(), content, job), job), job);
}
async function scrubGzip(content, name, job, scrub) {
    const before = await gunzip(content, job);
    const after = await scrub(before, name.replace(/\.gz$/, ''), inside(job));
    // The header may hold the original file's name.
    const unchanged = after === before && !job.secrets.contains(await headOf(content, HEAD_BYTES, job));
    return unchanged ? content : collect(through((0,external_node_zlib_.createGzip)(), after, job), job);
}
/** An error on either side reaches whoever reads the result. */
function through(transform, content, job) {
    return (0,external_node_stream_.pipeline)(chunksOf(content, job), transform, () => undefined);
}
async function* counted(chunks, job) {
    for await (const chunk of chunks) {
        job.signal.throwIfAborted();
        countUnpacked(chunk.length, job);
        yield chunk;
    }
}

// EXTERNAL MODULE: ./src/base/secrets.ts + 3 modules
var base_secrets = __webpack_require__(56337);
;// CONCATENATED MODULE: ./src/record/scrub/json.ts
// Scrubs JSON token by token, so that it stays valid and everything else keeps its spelling.




/** In what gives a document its shape, a shorter match is chance. */
const SHORTEST_IN_STRUCTURE = 8;
const SHORTEST_NUMBER = 6;
const SHORTEST_ACROSS_TOKENS = 16;
/** Fields of traces and reports that a viewer compares with its own words, or parses. */
const VOCABULARY = /^(type|class|method|phase|origin|status|expectedStatus|outcome|category|messageType|contentType|mimeType|encoding|doctype|sdkLanguage|browserName|version|playwrightVersion|startTime|startedDateTime|_resourceType)$/;
const REFERENCE = /^(id|path|_?file|_?sha1|snapshotName)$|(Id|Snapshot|[rR]ef)$/;
const WORD = /^([a-z]{1,12}|_*playwright\w+)$/i;
const TAG_NAME = /^[A-Z][A-Z\d]{0,9}$/;
const BASE64 = /^[A-Za-z\d+/]+={0,2}$/;
const DATA_URL = /^data:[^,]{0,100};base64,/;
/** What calls for a closer look at a document in which no secret shows. */
const ENCLOSURE = /"(base64|buffer)": ?"|"(body|text)": ?"[\w+/]{16}|;base64,|\\"origins\\"/;
function parseJson(text) {
    if (!/^\s*[[{]/.test(text))
        return undefined;
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Takes and gives valid JSON, with one character per byte. */
async function scrubJson(json, job, scrub) {
    const { secrets } = job;
    let clean = '';
    let done = 0;
    let key = '';
    for (const { start, end, role } of tokensOf(json)) {
        const token = json.slice(start, end);
        if (role === 'key')
            key = token.slice(1, -1);
        const field = role === 'value' ? key : '';
        let replacement;
        if (role === 'number') {
            if (token.length >= SHORTEST_NUMBER && secrets.scrub(token) === base_secrets/* MASK */.v)
                replacement = base_secrets/* MASK */.v;
        }
        else if (secrets.contains(token) || ENCLOSURE.test(`"${field}":${token}`)) {
            job.signal.throwIfAborted();
            const value = JSON.parse(Buffer.from(token, 'latin1').toString());
            const structural = role === 'key' || VOCABULARY.test(field) || (role === 'first' && TAG_NAME.test(value));
            const scrubbed = structural ? scrubStructure(value, job) : await scrubString(value, field, job, scrub);
            if (scrubbed !== value)
                replacement = scrubbed;
        }
        if (replacement === undefined)
            continue;
        clean += json.slice(done, start) + Buffer.from(JSON.stringify(replacement)).toString('latin1');
        done = end;
    }
    clean += json.slice(done);
    // A secret that is itself JSON lies across tokens. What is left of such a document becomes one string.
    const whole = secrets.scrub(clean, { shortest: SHORTEST_ACROSS_TOKENS });
    return whole === clean || parseJson(whole) ? whole : JSON.stringify(whole);
}
function* tokensOf(json) {
    const opening = /([:[]?)\s{0,200}("|-?\d[\d.eE+-]*)/g;
    const colon = /\s*:/y;
    for (let match = opening.exec(json); match; match = opening.exec(json)) {
        const [, before, first = ''] = match;
        const start = opening.lastIndex - first.length;
        if (first !== '"') {
            yield { start, end: opening.lastIndex, role: 'number' };
            continue;
        }
        let end = start + 1;
        while (json[end] !== '"')
            end += json[end] === '\\' ? 2 : 1;
        opening.lastIndex = colon.lastIndex = ++end;
        yield { start, end, role: colon.test(json) ? 'key' : before === ':' ? 'value' : before === '[' ? 'first' : 'item' };
    }
}
function scrubStructure(value, job) {
    return WORD.test(value) ? value : job.secrets.scrub(value, { shortest: SHORTEST_IN_STRUCTURE });
}
async function scrubString(value, field, job, scrub) {
    if (REFERENCE.test(field) && GENERATED.test(value))
        return scrubStructure(value, job);
    if (isStorageState(parseJson(value)))
        return base_secrets/* MASK */.v;
    const prefix = DATA_URL.exec(value)?.[0] ?? '';
    const data = value.slice(prefix.length);
    const declared = prefix || field === 'base64' || field === 'buffer';
    const likely = (field === 'body' || field === 'text') && data.length >= 16 && data.length % 4 === 0;
    if (!(declared || likely) || !BASE64.test(data))
        return job.secrets.scrub(value);
    const encoded = await scrubBase64(data, job, scrub);
    // What only looks like base64 may be a secret as it stands.
    return prefix + job.secrets.scrub(encoded, { shortest: SHORTEST_IN_STRUCTURE });
}
async function scrubBase64(data, job, scrub) {
    const before = Buffer.from(data, 'base64');
    try {
        const after = await scrub(before, '', inside(job));
        if (after === before)
            return data;
        const chunks = [];
        for await (const chunk of chunksOf(after, job))
            chunks.push(chunk);
        return Buffer.concat(chunks).toString('base64');
    }
    catch (error) {
        job.signal.throwIfAborted();
        job.tally.removed.push({ name: 'base64', reason: reasonOf(error) });
        return '';
    }
}

;// CONCATENATED MODULE: ./src/record/scrub/text.ts



/** A longer document or line is scrubbed as plain text. */
const LONGEST_JSON = 2 * IN_MEMORY_BYTES;
/** Parses only the documents that are `wanted`: the whole text if it is one, else each line that is one. */
async function* piecesOf(content, job, wanted) {
    const piece = (text) => ({
        text,
        json: /^\s*[[{]/.test(text) && wanted(text) ? parseJson(text) : undefined,
    });
    if (content.length <= LONGEST_JSON) {
        let text = '';
        for await (const chunk of textOf(content, job))
            text += chunk;
        const json = parseJson(text);
        if (json)
            return yield { text, json };
    }
    let partial = '';
    for await (const chunk of textOf(content, job)) {
        const end = chunk.lastIndexOf('\n') + 1;
        if (end) {
            // The odd parts are the lines that may be JSON.
            const parts = (partial + chunk.slice(0, end)).split(/(?<=^|\n)(\{[^\n]*\})(?=\r?\n)/);
            yield* parts.map((text, index) => (index % 2 ? piece(text) : { text }));
            partial = '';
        }
        partial += chunk.slice(end);
        if (partial.length <= LONGEST_JSON)
            continue;
        yield { text: partial };
        partial = '';
    }
    yield piece(partial);
}
async function scrubText(content, head, job, scrub) {
    if (holdsStorageState(content, head))
        throw new Withheld('it is a storageState file');
    if (!(await shows(content, job, {}, ENCLOSURE)))
        return content;
    return revise(content, scrubPieces(content, job, scrub), job);
}
function holdsStorageState(content, head) {
    const candidate = Buffer.isBuffer(content) && /"(cookies|origins)"/.test(head);
    const json = candidate ? parseJson(content.toString().trimStart()) : undefined;
    return json ? isStorageState(json) : beginsLikeStorageState(head);
}
async function* scrubPieces(content, job, scrub) {
    const stream = job.secrets.stream();
    let batch = '';
    for await (const { text, json } of piecesOf(content, job, () => true)) {
        if (!json)
            batch += stream.write(text);
        else if (job.secrets.contains(text) || ENCLOSURE.test(text))
            batch += stream.end() + (await scrubJson(text, job, scrub));
        else
            batch += stream.end() + text;
        if (batch.length < 65536)
            continue;
        yield batch;
        batch = '';
    }
    yield batch + stream.end();
}
/** Overwrites secrets where they stand. */
async function scrubBinary(content, job, shortest) {
    if (!(await shows(content, job, { shortest })))
        return content;
    const stream = job.secrets.stream({ shortest, keepLength: true });
    async function* overwritten() {
        for await (const text of textOf(content, job))
            yield stream.write(text);
        yield stream.end();
    }
    return revise(content, overwritten(), job);
}
/** Whether the content holds a secret, or the pattern. It stops at the first. */
async function shows(content, job, masking, pattern) {
    const stream = job.secrets.stream(masking);
    let unanswered = '';
    let previous = '';
    for await (const text of textOf(content, job)) {
        if (pattern?.test(previous + text))
            return true;
        previous = text.slice(-32);
        const clean = stream.write(text);
        unanswered += text;
        if (unanswered.slice(0, clean.length) !== clean)
            return true;
        unanswered = unanswered.slice(clean.length);
    }
    return stream.end() !== unanswered;
}

;// CONCATENATED MODULE: ./src/record/scrub/learn.ts





const RECORDING = /\.(trace|network|har)$/;
const WORTH_PARSING = /"(\w*[hH]eaders|cookies|localStorage|httpCredentials)"/;
const SESSION_NAME = /sess|sid$|auth|token|jwt|[cx]srf|login|remember/i;
/** What apps keep in cookies beside credentials: addresses, time zones, dates and states. */
const ORDINARY = /^(\/[a-z/-]*$|https?:|[A-Z][a-z]+\/[A-Za-z_/]+$|\d{4}-\d\d-\d\d|(un)?authenticated$|logged.?(in|out)$)/;
function mayTeach(name) {
    return RECORDING.test(name) || /\.(zip|json)$/.test(name);
}
/** Adds the credentials in traces, HAR files and storageState files to the job's secrets. */
async function learn(content, name, job) {
    if (name.endsWith('.zip')) {
        return withZip(content, job, async (zip) => {
            for (const entry of zip.entries) {
                // The archives and JSON files among a trace's resources are the app's own.
                const wanted = RECORDING.test(entry.fileName) || entry.fileName.endsWith('.zip');
                if (wanted)
                    await learn(await zip.read(entry), entry.fileName, inside(job)).catch(() => job.signal.throwIfAborted());
            }
        });
    }
    for await (const { json } of piecesOf(content, job, (text) => WORTH_PARSING.test(text))) {
        if (RECORDING.test(name) || isStorageState(json))
            visit(json, '', job.secrets);
    }
}
function visit(node, list, secrets) {
    if (typeof node !== 'object' || node === null)
        return;
    if (Array.isArray(node))
        return node.forEach((item) => visit(item, list, secrets));
    const { name, value, httpOnly } = node;
    const found = [];
    if (typeof name === 'string' && typeof value === 'string') {
        if (/headers$/i.test(list))
            found.push(...inHeader(name, value));
        else if (list === 'cookies')
            found.push(...inCookie(name, value, httpOnly === true));
        else if (list === 'localStorage' && SESSION_NAME.test(name))
            found.push(...inCookie(name, value));
    }
    for (const [key, child] of Object.entries(node)) {
        const named = /headers$|^httpCredentials$/i.test(list) && typeof child === 'string';
        if (named)
            found.push(...inHeader(key, child));
        else if (key !== 'html')
            visit(child, key, secrets);
    }
    for (const secret of found)
        secrets.add(Buffer.from(secret, 'latin1').toString());
}
function inHeader(name, value) {
    if (/^(proxy-)?authorization$/i.test(name))
        return inAuthorization(value);
    if (/^cookie$/i.test(name))
        return value.split(';').flatMap((pair) => inPair(pair));
    if (/^set-cookie$/i.test(name)) {
        return value.split('\n').flatMap((line) => inPair(line.split(';')[0] ?? '', /;\s*httponly/i.test(line)));
    }
    const credential = (0,credentials/* namesCredential */.si)(name) && !/^(sec-|access-control-|idempotency-|surrogate-)/i.test(name);
    return credential && (0,credentials/* isDistinctive */.jh)(value) ? [value] : [];
}
function inAuthorization(value) {
    const [, scheme, token = value] = /^(\S+) +(.+)$/.exec(value) ?? [];
    if (!(0,credentials/* isDistinctive */.jh)(token))
        return scheme && !/^(undefined|null)$/.test(token) ? [value] : [];
    if (!/^basic$/i.test(scheme ?? ''))
        return [token];
    const login = Buffer.from(token, 'base64').toString('latin1');
    return [token, ...[login, login.slice(login.indexOf(':') + 1)].filter(credentials/* isDistinctive */.jh)];
}
function inPair(pair, httpOnly = false) {
    const [, name, value] = /^\s*([^=]+)=(.*?)\s*$/.exec(pair) ?? [];
    return name && value ? inCookie(name, value, httpOnly) : [];
}
/** A cookie is a secret when its name or its looks say so. A short one is removed only beside its name. */
function inCookie(name, quoted, httpOnly = false) {
    const value = quoted.replace(/^"(.*)"$/, '$1');
    const decoded = (0,credentials/* percentDecoded */.oF)(value);
    if (ORDINARY.test(decoded))
        return [];
    const session = httpOnly || SESSION_NAME.test(name) || (0,credentials/* namesCredential */.si)(name);
    if (!(0,credentials/* isDistinctive */.jh)(value))
        return session && /\d/.test(value) && value.length > 3 ? [`${name}=${value}`] : [];
    const random = value.length >= 16 || (/\d/.test(value) && /[a-z]/i.test(value));
    return session || random ? [value, Buffer.from(decoded).toString('latin1')] : [];
}

;// CONCATENATED MODULE: ./src/record/scrub/report.ts
// Playwright's HTML report is its viewer's code, followed by a zip of the results in base64.

const OPENING = /playwrightReportBase64[^\n]{0,40}?data:application\/zip;base64,/;
const LONGEST_VIEWER = 2 * 1024 * 1024;
/** The page up to its zip, if it is a report. */
async function viewerOf(content, head, job) {
    if (!head.includes('<title>Playwright Test Report</title>'))
        return undefined;
    const page = await headOf(content, LONGEST_VIEWER, job);
    const opening = OPENING.exec(page);
    return opening ? page.slice(0, opening.index + opening[0].length) : undefined;
}
async function scrubReport(content, viewer, job, scrub) {
    let closing = '';
    async function* decoded() {
        let skip = viewer.length;
        let digits = '';
        for await (const chunk of textOf(content, job)) {
            const text = chunk.slice(skip);
            skip = Math.max(0, skip - chunk.length);
            const stop = closing ? 0 : text.search(/[^\w+/=]|$/);
            closing += text.slice(stop);
            digits += text.slice(0, stop);
            const whole = digits.length - (digits.length % 4);
            yield Buffer.from(digits.slice(0, whole), 'base64');
            digits = digits.slice(whole);
        }
    }
    async function* page(zip) {
        yield viewer;
        let bytes = Buffer.alloc(0);
        for await (const chunk of chunksOf(zip, job)) {
            bytes = Buffer.concat([bytes, chunk]);
            const whole = bytes.length - (bytes.length % 3);
            yield bytes.toString('base64', 0, whole);
            bytes = bytes.subarray(whole);
        }
        yield bytes.toString('base64') + cleanClosing;
    }
    const before = await collect(decoded(), job);
    const after = await scrub(before, 'report.zip', job);
    const [, tag = '', appended = ''] = /^(<\/\w+>|)(.*)$/s.exec(closing) ?? [];
    const cleanClosing = tag + job.secrets.scrub(appended);
    return after === before && cleanClosing === closing ? content : collect(page(after), job);
}

;// CONCATENATED MODULE: ./src/record/scrub/scrub.ts





/** Shorter secrets turn up in such bytes by chance. */
const SHORTEST_IN_MEDIA = 8;
const SHORTEST_IN_BINARY = 5;
/** Scrubs anything, by its kind. Containers come back here for their parts. */
const scrub = async (content, name, job) => {
    const head = await headOf(content, HEAD_BYTES, job);
    switch (kindOf(head, name)) {
        case 'zip':
            return scrubZip(content, job, scrub);
        case 'gzip':
            return scrubGzip(content, name, job, scrub);
        case 'sealed':
            throw new Withheld('it is an archive that cannot be searched for secrets; use zip or gzip without tar');
        case 'media':
            if (job.withholdMedia)
                throw new Withheld('screenshots and video are withheld');
            if (!(await shows(content, job, { shortest: SHORTEST_IN_MEDIA })))
                return content;
            throw new Withheld('it holds a secret that cannot be removed without breaking it');
        case 'binary':
            return scrubBinary(content, job, SHORTEST_IN_BINARY);
        case 'text': {
            const viewer = await viewerOf(content, head, job);
            return viewer ? scrubReport(content, viewer, job, scrub) : scrubText(content, head, job, scrub);
        }
    }
};

;// CONCATENATED MODULE: ./src/record/scrub/index.ts












/** After a cancel, small files still teach for this long, and they and the logs are still scrubbed for this long. */
const LEARNING_GRACE_MS = 500;
const SCRUBBING_GRACE_MS = 1500;
const SMALL_BYTES = 1024 * 1024;
const CANCELLED = 'the run was cancelled before it was scrubbed';
/** Removes secrets from everything in a folder, in place. Credentials seen in its traces join `secrets` first. */
async function scrubFolder(dir, secrets, options) {
    const scope = new base_scope/* Scope */.H();
    const cancel = options.signal ?? new AbortController().signal;
    const learning = (0,base_async/* delayed */.Nw)(cancel, LEARNING_GRACE_MS, scope);
    const scrubbing = (0,base_async/* delayed */.Nw)(cancel, SCRUBBING_GRACE_MS, scope);
    const folders = [];
    const listed = listFolder(dir, folders).sort((a, b) => Number(isLog(b)) - Number(isLog(a)) || a.size - b.size);
    const assets = viewerAssets(listed.map(({ name }) => name));
    const refused = new Map(listed.flatMap(({ name, problem }) => (problem ? [[name, problem]] : [])));
    const removedParts = new Map();
    async function attempt(file, grace, work) {
        if (refused.has(file.name) || assets.has(file.name))
            return;
        const signal = isLog(file) || file.size <= SMALL_BYTES ? grace : cancel;
        const job = {
            ...options,
            secrets,
            signal,
            scope: new base_scope/* Scope */.H(),
            depth: 0,
            tally: { unpackedBytes: 0, removed: [] },
        };
        try {
            // Small files are read synchronously; this lets a cancel be heard between them.
            await (0,promises_.setImmediate)();
            signal.throwIfAborted();
            await work(job);
            removedParts.set(file.name, job.tally.removed);
        }
        catch (error) {
            refused.set(file.name, signal.aborted ? CANCELLED : reasonOf(error));
        }
        finally {
            await job.scope.close();
        }
    }
    try {
        for (const file of listed.filter(({ name }) => mayTeach(name))) {
            // Whether a file that cannot be read is withheld is decided when it is scrubbed.
            await attempt(file, learning, (job) => learn(fileContent(external_node_path_default().join(dir, file.name)), file.name, job).catch(() => job.signal.throwIfAborted()));
        }
        for (const file of listed)
            await attempt(file, scrubbing, (job) => scrubFile(external_node_path_default().join(dir, file.name), job));
    }
    finally {
        await scope.close();
    }
    for (const name of refused.keys())
        remove(dir, name);
    const kept = listed.map(({ name }) => name).filter((name) => !refused.has(name));
    const { renamed, stuck } = renameUnsafe(dir, kept.filter((name) => !assets.has(name)), secrets);
    for (const [name, reason] of stuck)
        refused.set(name, reason);
    removeTellingFolders(dir, folders, secrets);
    const current = (name) => renamed.get(name) ?? name;
    const withheld = [
        ...[...refused].map(([name, reason]) => ({ file: scrubName(name, secrets), reason })),
        ...[...removedParts].flatMap(([name, parts]) => (refused.has(name) ? [] : summarise(current(name), parts))),
    ].map(({ file, reason }) => ({ file, reason: secrets.scrub(reason) }));
    const files = kept.filter((name) => !refused.has(name) && !/(^|\/)\./.test(name)).map(current);
    return { files: files.sort(), withheld, renamed };
}
async function scrubFile(file, job) {
    const before = fileContent(file);
    const after = await scrub(before, file, job);
    if (after === before)
        return;
    // A new file, so that another hard link to the old one is left alone.
    const { mode } = external_node_fs_default().statSync(file);
    external_node_fs_default().rmSync(file);
    await external_node_fs_default().promises.writeFile(file, chunksOf(after, job), { mode, flag: 'wx' });
}
function isLog({ name }) {
    return /(^|\/)logs\/|\.log$/.test(name);
}
/** One line for each reason: a trace has hundreds of frames. */
function summarise(file, parts) {
    return [...new Set(parts.map(({ reason }) => reason))].map((reason) => {
        const [first, ...others] = parts.filter((part) => part.reason === reason);
        return { file: `${file}!${first?.name}${others.length ? ` and ${(0,base_text/* plural */.LS)(others.length, 'other')}` : ''}`, reason };
    });
}

;// CONCATENATED MODULE: ./src/run/evidence.ts
// Makes what a lane leaves behind safe to show: its folder first, since traces teach secrets, then its rows.




const LONGEST_TEXT = 20_000;
/** `folder` is relative to the run's. Only the caller's signal cuts the work short, not a lane's time limit. */
async function sealFolder(ctx, runDir, folder, options) {
    const dir = external_node_path_default().join(runDir, folder);
    if (!external_node_fs_default().existsSync(dir))
        return { files: [], withheld: [], locate: () => undefined };
    const { files, withheld, renamed } = await scrubFolder(dir, ctx.secrets, options);
    const kept = new Set(files);
    return {
        files: files.map((file) => `${folder}/${file}`),
        withheld: withheld.map(({ file, reason }) => ({ file: `${folder}/${file}`, reason })),
        locate: (absolute) => {
            const name = (0,base_files/* isInside */.FK)(dir, absolute) ? external_node_path_default().relative(dir, absolute) : '';
            const now = renamed.get(name) ?? name;
            return kept.has(now) ? `${folder}/${now}` : undefined;
        },
    };
}
/** A lane's logs may hold a token that only the trace of a later lane showed to be one. */
async function rescrubLogs(ctx, runDir, lanes) {
    if (lanes.length < 2)
        return;
    for (const { record } of lanes)
        await sealFolder(ctx, runDir, `${record.dir}/logs`, { withholdMedia: false });
}
/** Ids, states and the names by which a row is found are never rewritten. */
function scrubRow(row, secrets) {
    const { title, tags, notes, error, serviceLogs, metrics } = row;
    const clean = { ...row, ...secrets.scrubValue({ title, tags, notes, error, serviceLogs, metrics }) };
    if (clean.error && clean.error.message.length > LONGEST_TEXT)
        clean.error.message = `${clean.error.message.slice(0, LONGEST_TEXT)}…`;
    return clean;
}
function scrubProblems(problems, secrets) {
    const distinct = new Map(problems.map((problem) => [problem.message, problem]));
    return [...distinct.values()].map(({ message, fix, log, ...rest }) => ({
        ...rest,
        ...secrets.scrubValue({ message, fix, log }),
    }));
}


/***/ })

};
