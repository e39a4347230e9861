export const id = 6261;
export const ids = [6261];
export const modules = {

/***/ 26261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ MASK),
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: ./src/base/secrets/credentials.ts
var credentials = __webpack_require__(84337);
;// CONCATENATED MODULE: ./src/base/secrets/forms.ts
/** A part or an encoding of a secret that is shorter than this would match by chance. */
const SHORTEST_PART = 8;
const SHORTEST_BASE64 = 6;
/** The spellings of a secret that are not a matter of escaping single characters. */
function formsOf(value) {
    const whole = value.trim();
    if (!whole)
        return [];
    // As Playwright puts a title into a folder's name.
    const slug = whole.replace(/[^a-z\d\x80-\uffff-]+/gi, '-').replace(/^-+|-+$/g, '');
    const parts = [
        ...whole.split(/[\r\n]+/).map((line) => line.trim()),
        // As a page shows it.
        whole.replace(/\s+/g, ' '),
        // Not if only a word is left, as of `password!`.
        /^[a-z]+$/i.test(slug) ? '' : slug,
    ].filter((part) => part.length >= SHORTEST_PART);
    const encoded = [whole, JSON.stringify(whole).slice(1, -1)].flatMap(base64Forms);
    return [whole, ...parts].flatMap((form) => [form, asBytes(form)]).concat(encoded);
}
/** One character per UTF-8 byte: what percent-encoding spells out, and how files are read. */
function asBytes(text) {
    return Buffer.from(text).toString('latin1');
}
/** The value encoded alone, and the characters that depend on it alone at each offset in a longer text. */
function base64Forms(value) {
    const bytes = Buffer.from(value);
    const inside = [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)));
    return [bytes.toString('base64'), ...inside]
        .filter((form) => form.length >= SHORTEST_BASE64)
        .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}

;// CONCATENATED MODULE: ./src/base/secrets/escapes.ts
// Reads one character through any stack of escapes. Each escape begins with one character, which may itself be
// escaped: `%5C%22` is a percent sign, then a backslash, then a percent sign again, and at last a quote.
/** Stands for something that a secret may be split by: a colour code, a carriage return, the zero bytes of UTF-16. */
const GAP = '';
/** No escape is longer than this, and none holds a line break. */
const LONGEST_ESCAPE = 24;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\xa0' };
const CONTROLS = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
function character(digits, radix) {
    return String.fromCodePoint(Math.min(parseInt(digits ?? '', radix), 0x10ffff));
}
const ESCAPES = new Map(Object.entries({
    '%': { rest: /[\da-f]{2}/iy, meaning: ([hex]) => character(hex, 16) },
    '+': { rest: /(?:)/y, meaning: () => ' ' },
    '&': {
        rest: /(?:#(\d{1,7})|#[xX]([\da-fA-F]{1,6})|(amp|lt|gt|quot|apos|nbsp));/y,
        meaning: ([, decimal, hex, name]) => ENTITIES[name ?? ''] ?? character(decimal ?? hex, decimal ? 10 : 16),
    },
    '\\': {
        rest: /u([\da-fA-F]{4})|x([\da-fA-F]{2})|u\{([\da-fA-F]{1,6})\}|[bfnrtv -/:-@[-`{-~]/y,
        meaning: ([all, unit, byte, point]) => all.length > 1 ? character(unit ?? byte ?? point, 16) : (CONTROLS[all] ?? all),
    },
    // Doubled in YAML, SQL and CSV; closed, escaped and opened again in a shell.
    "'": { rest: /'|\\''/y, meaning: () => "'" },
    '"': { rest: /"/y, meaning: () => '"' },
    '\x1b': { rest: /\[[\d;]{0,20}m/y, meaning: () => GAP },
    '\r': { rest: /(?:)/y, meaning: () => GAP },
    '\0': { rest: /(?:)/y, meaning: () => GAP },
}));
const ESCAPE_STARTS = [...ESCAPES.keys()];
function startsEscape(char) {
    return ESCAPES.has(char);
}
/** What the reading means if it is the start of an escape. */
function unescapeOnce(text, { char, next }) {
    const escape = ESCAPES.get(char);
    if (!escape)
        return undefined;
    escape.rest.lastIndex = next;
    const match = escape.rest.exec(text);
    return match ? { char: escape.meaning(match), next: next + match[0].length } : undefined;
}

;// CONCATENATED MODULE: ./src/base/secrets/openings.ts

/** Only a whole form can match with fewer characters than this. */
const WIDTH = 4;
const TABLE_BITS = 22;
const CONTINUES = 1;
const ENDS = 2;
const QUOTE = 34;
const ESCAPE_CODES = ESCAPE_STARTS.map((char) => char.charCodeAt(0));
const MAY_ESCAPE = Uint8Array.from({ length: 128 }, (_, code) => Number(ESCAPE_CODES.includes(code)));
/** A table of how the forms begin. It rules out nearly every position of a text, however many forms there are. */
class Openings {
    table = new Uint8Array(1 << TABLE_BITS);
    /** The same for two characters, by their low bytes. It is quicker, but a few thousand forms fill it. */
    pairs = new Uint8Array(1 << 16);
    constructor() {
        for (const char of '%&\\')
            this.openAll(char.charCodeAt(0));
    }
    add(form) {
        const first = form.charCodeAt(0);
        if (form.length === 1)
            this.openAll(first);
        this.pairs[pair(first, form.charCodeAt(1))] = 1;
        for (const escape of ESCAPE_CODES)
            this.pairs[pair(first, escape)] = 1;
        const length = Math.min(form.length, WIDTH);
        for (let index = 0, hash = 0; index < length; index++) {
            hash = extend(hash, form.charCodeAt(index));
            this.table[slot(hash)] |= index === length - 1 ? ENDS : CONTINUES;
        }
    }
    /** The first position from here on at which a match may begin, or else the end of the text. */
    next(text, from) {
        const { pairs } = this;
        const last = text.length - 1;
        let at = from;
        while (at < last && !(pairs[pair(text.charCodeAt(at), text.charCodeAt(at + 1))] && this.opens(text, at)))
            at++;
        return at;
    }
    opens(text, start) {
        for (let at = start, hash = 0; at < text.length - 1; at++) {
            const code = text.charCodeAt(at);
            // JSON is full of quotes, and only a doubled one is an escape.
            if (code < 128 && MAY_ESCAPE[code] && (code !== QUOTE || text.charCodeAt(at + 1) === QUOTE))
                return true;
            hash = extend(hash, code);
            const known = this.table[slot(hash)];
            if (known !== CONTINUES)
                return known !== 0;
        }
        return true;
    }
    openAll(first) {
        this.pairs.fill(1, pair(first, 0), pair(first, 255) + 1);
    }
}
function extend(hash, code) {
    return Math.imul((hash ^ (hash >>> 15)) + code + 1, 0x9e3779b1);
}
function slot(hash) {
    return hash >>> (32 - TABLE_BITS);
}
function pair(first, second) {
    return ((first & 255) << 8) | (second & 255);
}

;// CONCATENATED MODULE: ./src/base/secrets/search.ts


/** How many of a secret's first characters count as the secret: before an ellipsis, and anywhere. */
const SHORTEST_BEFORE_ELLIPSIS = 4;
const SHORTEST_ANYWHERE = 16;
const ELLIPSIS = /…|\.\.\.|\xe2\x80\xa6|\\u2026/y;
/** Bounds on hostile text: the escapes stacked on one character, and the text that one character may take up. */
const MOST_LAYERS = 20;
const WIDEST_CHARACTER = 128;
/** Finds many strings at once, however their characters are escaped. Its time hardly grows with their number. */
class Search {
    /** Each list is more than twice as long as the next, so there are few, and adding a form does not sort all again. */
    lists = [];
    openings = new Openings();
    add(forms) {
        for (const form of forms)
            this.openings.add(form);
        let merged = forms;
        while ((this.lists.at(-1)?.forms.length ?? Infinity) <= 2 * merged.length) {
            merged = [...(this.lists.pop()?.forms ?? []), ...merged];
        }
        this.lists.push(new SortedForms(merged));
    }
    /**
     * The matches in order of their starts; they may overlap. When more text is to come, the search stops at
     * `decided`, the first position whose fate depends on it.
     */
    find(text, more) {
        const spans = [];
        const { length } = text;
        if (!this.lists.length)
            return { spans, decided: length };
        const unsettled = more ? Math.max(text.lastIndexOf('\n') + 1, length - LONGEST_ESCAPE) : Infinity;
        for (let start = this.openings.next(text, 0); start < length; start = this.openings.next(text, start + 1)) {
            let end = start;
            for (const list of this.lists)
                end = Math.max(end, list.longestMatch(text, start, unsettled) ?? Infinity);
            if (end === Infinity)
                return { spans, decided: start };
            if (end > start)
                spans.push({ start, end });
        }
        return { spans, decided: length };
    }
}
/** Sorted, so that the forms with one beginning are a range. */
class SortedForms {
    forms;
    constructor(forms) {
        this.forms = [...forms].sort();
    }
    /** The end of the longest match, or `start` if there is none. Undefined if that depends on text from `unsettled` on. */
    longestMatch(text, start, unsettled) {
        const steps = [{ at: start, depth: 0, low: 0, high: this.forms.length }];
        let seen;
        let end = start;
        for (let step = steps.pop(); step; step = steps.pop()) {
            const { at, depth, low, high } = step;
            if (at > end && this.matches(text, step))
                end = at;
            if (this.forms[high - 1]?.length === depth || at - start > WIDEST_CHARACTER * (depth + 1))
                continue;
            if (at >= unsettled && (at === text.length || mayBeginEllipsis(text, step)))
                return undefined;
            let reading = at < text.length ? { char: text.charAt(at), next: at + 1 } : undefined;
            for (let layer = 0; reading && layer < MOST_LAYERS; layer++, reading = unescapeOnce(text, reading)) {
                if (reading.next > unsettled && startsEscape(reading.char))
                    return undefined;
                if (reading.char === GAP && depth === 0)
                    continue;
                const next = this.advance({ at: reading.next, depth, low, high }, reading.char);
                if (next.low === next.high)
                    continue;
                // A run of backslashes can be divided in very many ways, most of which lead to the same step.
                if (layer > 0) {
                    const key = `${next.at} ${next.depth} ${next.low}`;
                    if ((seen ??= new Set()).has(key))
                        continue;
                    seen.add(key);
                }
                steps.push(next);
            }
        }
        return end;
    }
    /** Whether what was read is a whole form, or the start of one that was cut off. */
    matches(text, { at, depth, low }) {
        const form = this.forms[low] ?? '';
        if (form.length === depth)
            return true;
        // The start of a URL is shared with harmless ones.
        if (depth >= SHORTEST_ANYWHERE && !form.includes('://'))
            return true;
        ELLIPSIS.lastIndex = at;
        return depth >= SHORTEST_BEFORE_ELLIPSIS && ELLIPSIS.test(text);
    }
    advance(step, char) {
        for (let index = 0; index < char.length; index++, step.depth++) {
            const code = char.charCodeAt(index);
            step.low = this.firstFrom(code, step);
            step.high = this.firstFrom(code + 1, step);
        }
        return step;
    }
    /** The first form of the range whose next character is at least this one. */
    firstFrom(code, { depth, low, high }) {
        while (low < high) {
            const middle = (low + high) >>> 1;
            const form = this.forms[middle] ?? '';
            if (depth < form.length && form.charCodeAt(depth) >= code)
                high = middle;
            else
                low = middle + 1;
        }
        return low;
    }
}
function mayBeginEllipsis(text, { at, depth }) {
    return depth >= SHORTEST_BEFORE_ELLIPSIS && '.\xe2'.includes(text.charAt(at));
}

;// CONCATENATED MODULE: ./src/base/secrets.ts



const MASK = '***';
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
/** The values that must not appear in anything a run prints or stores. docs/security.md lists their forms. */
class Secrets {
    values = new Set();
    forms = new Search();
    /** The forms that the search has not been given yet. */
    fresh = [];
    providedNames = new Set();
    sources = new Set();
    upToDate = false;
    /** The number of secrets. It only grows, so a larger size means that earlier files need scrubbing again. */
    get size() {
        this.catchUp();
        return this.values.size;
    }
    /** The values from the `from`th on, in the order of their arrival. `add` puts them into another process's secrets. */
    list(from = 0) {
        return this.size > from ? [...this.values].slice(from) : [];
    }
    add(value) {
        if (this.values.has(value))
            return;
        this.values.add(value);
        for (const form of new Set(formsOf(value)))
            this.fresh.push(form);
        for (const password of (0,credentials/* passwordsIn */.gW)(value))
            this.add(password);
    }
    /** Adds the values of variables whose names mark them as credentials, and the passwords in URLs and DSNs. */
    addCredentials(env) {
        for (const value of (0,credentials/* credentialsIn */.Wr)(env))
            this.add(value);
    }
    /** Adds what the project gives a declared secret by itself, in a `.env` file or in its code. */
    addProvided(name, value) {
        if (value)
            this.markProvided(name);
        this.add(value);
    }
    markProvided(name) {
        this.providedNames.add(name);
    }
    isProvided(name) {
        this.catchUp();
        return this.providedNames.has(name);
    }
    /**
     * `source` adds the secrets that another process has noted. It is called before text is looked at, so what that
     * process prints after its note is scrubbed. Returns the function that calls it for the last time.
     */
    follow(source) {
        this.sources.add(source);
        return () => {
            this.sources.delete(source);
            source();
        };
    }
    contains(text) {
        return this.search.find(text, false).spans.length > 0;
    }
    scrub(text, masking = {}) {
        return mask(text, this.search.find(text, false).spans, 0, masking).clean;
    }
    /** A copy of a JSON value with its strings scrubbed. Keys are kept. */
    scrubValue(value) {
        if (typeof value === 'string')
            return this.scrub(value);
        if (Array.isArray(value))
            return value.map((item) => this.scrubValue(item));
        if (typeof value !== 'object' || value === null)
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.scrubValue(item)]));
    }
    /** Scrubs a stream of text. It holds back only what could still turn out to be the start of a secret. */
    stream(masking = {}) {
        let held = '';
        let hidden = 0;
        const pass = (text, more) => {
            const { spans, decided } = this.search.find(text, more);
            const { clean, end } = mask(text, spans, hidden, masking, decided);
            held = text.slice(decided);
            hidden = end - decided;
            return clean;
        };
        return { write: (chunk) => pass(held + chunk, true), end: () => pass(held, false) };
    }
    get search() {
        this.catchUp();
        if (this.fresh.length)
            this.forms.add(this.fresh.splice(0));
        return this.forms;
    }
    /** Reads the followed sources, at most once in a callback of the event loop, since no new text arrives within one. */
    catchUp() {
        if (this.upToDate || !this.sources.size)
            return;
        this.upToDate = true;
        process.nextTick(() => (this.upToDate = false));
        for (const source of this.sources)
            source();
    }
}
/** The text from `from` to `until`, or to the `end` of a span that reaches further. Spans that overlap get one mask. */
function mask(text, spans, from, { shortest = 0, keepLength = false }, until = text.length) {
    let clean = '';
    let done = from;
    for (const { start, end } of spans) {
        if (end <= done || end - start < shortest || isColourNumber(text, start, end))
            continue;
        if (start >= done)
            clean += text.slice(done, start) + (keepLength ? '' : MASK);
        const secret = text.slice(Math.max(start, done), end);
        // Colour codes stay, or a terminal would keep the colour that one of them ends.
        clean += keepLength ? '*'.repeat(secret.length) : (secret.match(COLOUR_CODE) ?? []).join('');
        done = end;
    }
    return { clean: clean + text.slice(done, until), end: Math.max(done, until) };
}
/** The secret `1` is not in the code for red. */
function isColourNumber(text, start, end) {
    const from = Math.max(0, start - 4);
    return [...text.slice(from, start + 4).matchAll(COLOUR_CODE)].some(({ index, 0: code }) => from + index < start && end < from + index + code.length);
}


/***/ }),

/***/ 84337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   gW: () => (/* binding */ passwordsIn),
/* harmony export */   jh: () => (/* binding */ isDistinctive),
/* harmony export */   oF: () => (/* binding */ percentDecoded),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
// Tells which variables, and which parts of a URL or DSN, are credentials although nobody declared them.

const SHORTEST_CREDENTIAL = 8;
const CREDENTIAL_WORD = /(PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY)S?(_|\d|$)/;
/** Words that mean a credential only at the end of a name. */
const CREDENTIAL_END = /(_PWD|(^|_)(PW|PASS|KEY|AUTH|AUTHORIZATION|PAT|JWT|COOKIE|SALT))(_?\d+|_B(ASE)?64)?$/;
/** Names of something about a credential, and of keys that open nothing. */
const ABOUT_CREDENTIAL = /_(FILE|PATH|DIR|SOCK|URL|URI|ENDPOINT|HOST|NAME|USER|USERNAME|ID|TYPE|MODE|HEADER|ISSUER|TTL|EXPIRY|PROVIDER|STORE)$/;
const PUBLIC = /(^|_)(PUBLIC|PUBLISHABLE)_|(^|_)(CACHE|SORT|PARTITION|PRIMARY|PROJECT|SITE|GPG|GIT_CONFIG)_KEY(_\d+)?$/;
const PLACEHOLDER = /^(undefined|disabled|required|optional|anonymous|password|postgres|changeme|\[object Object\])$/i;
const VARIABLE = /^\$([A-Z_]+|\{\w+\})$/;
const PASSWORD_IN_VALUE = [
    // scheme://user:password@host, and the Go driver's user:password@tcp(host)/name
    /:\/\/(?<user>[^\s:/@]*:)(?<password>[^\s/]+)@/g,
    /^(?<user>[^\s:/@]*:)(?!\/\/)(?<password>.+)@(tcp6?|unix)?(\(.*\))?\/[^/]*$/g,
    // Query strings, and the connection strings of libpq and ODBC
    /(^|[?&;\s])(?<user>(password|passwd|pwd)=(?!\/))(?<password>[^&;\s]+)/gi,
];
/** Whether the name of a variable, header or field says that it holds a credential. */
function namesCredential(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replace(/\W/g, '_')
        .toUpperCase();
    return ((CREDENTIAL_WORD.test(words) || CREDENTIAL_END.test(words)) && !ABOUT_CREDENTIAL.test(words) && !PUBLIC.test(words));
}
/** Whether a value that nobody declared can be removed everywhere without taking ordinary text with it. */
function isDistinctive(value) {
    return value.length >= SHORTEST_CREDENTIAL && !PLACEHOLDER.test(value);
}
/** The credentials among variables, or among the fields of a JSON key file. */
function credentialsIn(variables) {
    return Object.entries(variables).flatMap(([name, value]) => {
        if (typeof value !== 'string')
            return [];
        const isPath = () => /^\.{0,2}\//.test(value) && node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(value);
        const whole = namesCredential(name) && isDistinctive(value) && !VARIABLE.test(value) && !isPath();
        return whole ? [value, ...passwordsIn(value)] : passwordsIn(value);
    });
}
/** The credentials inside a URL, a DSN or a JSON object. */
function passwordsIn(value) {
    if (value.startsWith('{'))
        return credentialsIn(orElse(() => JSON.parse(value), {}));
    return PASSWORD_IN_VALUE.flatMap((pattern) => [...value.matchAll(pattern)]).flatMap(({ groups }) => {
        const { user = '', password = '' } = groups ?? {};
        if (VARIABLE.test(password))
            return [];
        // A password like `root` is removed only where it stands as a password.
        const ordinary = !isDistinctive(password) && /^([a-z]*|\d*|.{0,3})$/.test(password);
        return ordinary ? [user + password] : [password, percentDecoded(password)];
    });
}
function percentDecoded(value) {
    return orElse(() => decodeURIComponent(value), value);
}
function orElse(parse, fallback) {
    try {
        return parse();
    }
    catch {
        return fallback;
    }
}


/***/ })

};
