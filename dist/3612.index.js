export const id = 3612;
export const ids = [3612];
export const modules = {

/***/ 53612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  suggestLocators: () => (/* binding */ suggestLocators)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/record/page.ts
var page = __webpack_require__(34698);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/verify/judge.ts
var judge = __webpack_require__(47746);
// EXTERNAL MODULE: ./src/heal/lost.ts
var heal_lost = __webpack_require__(94470);
// EXTERNAL MODULE: ./src/workspace/syntax.ts
var syntax = __webpack_require__(90102);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/heal/query.ts
var heal_query = __webpack_require__(68702);
;// CONCATENATED MODULE: ./src/heal/history.ts
// Asks git which names on a page are new. A name that the app already had when the locator was written cannot be the
// new name of its element.



/** The lines of the app that have one of the words: in a commit, or else on disk. */
async function linesWith({ root, testFiles }, words, commit) {
    const patterns = words.flatMap((word) => ['-e', word]);
    const options = ['-I', '-F', '-z', '--no-color', '--no-line-number', '--no-column', '--no-full-name'];
    const output = await (0,git/* git */.$Y)(root, 'grep', ...options, ...patterns, commit ?? '--untracked', '--', ':/', ':(top,exclude)*.md');
    const lines = (output ?? '').split('\n').map((line) => line.slice(commit ? commit.length + 1 : 0).split('\0'));
    return lines.flatMap(([file = '', text = '']) => (testFiles.has(file) ? [] : text)).join('\n');
}
const asWholeWord = (word) => new RegExp(`(?<![\\p{L}\\d])${(0,base_text/* escapeRegExp */.Nt)(word)}(?![\\p{L}\\d])`, 'gu');
/** Names that git says nothing of are left out. */
async function agesOf(origin, query, names) {
    const ages = new Map();
    if (typeof query.text !== 'string')
        return ages;
    const lost = query.method === 'locator' ? /[\w-]+(?=\W*$)/.exec(query.text)?.[0] : query.text;
    if (!lost)
        return ages;
    const { root, file, code } = origin;
    const commit = (await (0,git/* git */.$Y)(root, 'log', '-1', '--format=%H', `-S${code}`, '--', file))?.trim() || 'HEAD';
    const [then, now] = await Promise.all([linesWith(origin, [lost, ...names], commit), linesWith(origin, names)]);
    if (!asWholeWord(lost).test(then))
        return ages;
    const owners = then.split(/\n|<\/\w+>/).filter((markup) => asWholeWord(lost).test(markup));
    for (const name of names) {
        const count = (text) => (lost !== name && lost.includes(name) ? text.replace(asWholeWord(lost), '') : text).match(asWholeWord(name))
            ?.length ?? 0;
        if ((0,heal_query/* isByIdOrSelector */.zz)(query) && owners.some((markup) => asWholeWord(name).test(markup)))
            ages.set(name, 'same');
        else if (count(now) > count(then))
            ages.set(name, 'new');
        else if (count(then) && name !== lost)
            ages.set(name, 'old');
    }
    return ages;
}

// EXTERNAL MODULE: ./src/heal/page.ts
var heal_page = __webpack_require__(61339);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./src/heal/rank.ts
// Orders the elements that a lost locator may have meant, and rules out those that would hide a bug.



/** What a page shows when a value or a translation is missing. */
const BROKEN_TEXT = /\b(undefined|null|NaN|Invalid Date)\b|\[object |[{}]|%[sd]\b|\uFFFD|&\w+;|^\w+([._:]\w+)+$|missing.*translation|translation.*missing/;
const NEGATION = /^(un|dis|de|not|no|never|cannot|don t) ?/;
const PAGE_FRAME_ROLES = ['banner', 'navigation', 'contentinfo', 'complementary'];
const LEAST_SCORE = 1;
/** The score for being the only candidate of its role nearby. An element that is ruled out cannot earn it. */
const ONLY_ONE_WEIGHT = 1;
const describe = ({ role, name }) => `the ${role} "${name}"`;
const wordsOf = (text) => text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];
function likeness(a, b) {
    const [left, right] = [wordsOf(a), wordsOf(b)];
    const shared = left.filter((word) => right.includes(word)).length / Math.max(left.length, right.length, 1);
    const [one, other] = [left.join(' '), right.join(' ')];
    const spelling = 1 - (0,mod/* distance */.Io)(one, other) / Math.max(one.length, other.length, 1);
    // Any two short names have a few letters in common.
    return Math.max(shared, spelling > 0.5 ? spelling : 0);
}
const oldName = ({ query: { text = '' } }) => (typeof text === 'string' ? text : text.source);
/** The elements of a fitting role that a locator could tell from the others. */
function elementsOfFittingRole(lost) {
    const roles = (0,heal_query/* rolesFor */.ZI)(lost.query, lost.action);
    const named = lost.among.filter(({ role, name }) => name && roles.includes(role));
    return named.filter((element) => {
        const namesakes = named.filter(({ role, name }) => role === element.role && name === element.name);
        return namesakes.length === 1 || (lost.picks && namesakes[0] === element);
    });
}
/** Why an element cannot be the one that the lost locator meant, if there is a reason. */
function objection(lost, element, { known, data, ages }) {
    const [before, after] = [oldName(lost), (0,heal_query/* textFor */.bT)(lost.query, element)];
    const age = ages.get(after);
    if (age === 'same')
        return undefined;
    if (BROKEN_TEXT.test(after) && !BROKEN_TEXT.test(before))
        return 'looks like a missing value or translation';
    if (age !== 'new' && known.includes(element))
        return 'is one that the tests already use by that name';
    if ((0,heal_query/* isByIdOrSelector */.zz)(lost.query))
        return age === 'old' && !likeness(before, after) ? 'had no such id or class' : undefined;
    if (age === 'old')
        return 'was in the app already when the locator was written';
    const numbers = (text) => String(text.match(/[-−$€£¥]*\d+([.,]\d+)*/g));
    if (/\d/.test(before) && numbers(before) !== numbers(after))
        return 'has other numbers in its name';
    const dropped = data.find((value) => ` ${before} `.includes(` ${value} `) && !after.includes(value));
    if (dropped)
        return `lacks "${dropped}", which is the test's own data`;
    const [one = '', other = ''] = [before, after].map((text) => wordsOf(text).join(' '));
    const isOpposite = one !== other && one.replace(NEGATION, '') === other.replace(NEGATION, '');
    return isOpposite ? 'says the opposite' : undefined;
}
/** The smallest part of the page that has both, such as a form or a row. */
function placeOf(element, neighbour) {
    return (0,heal_page/* ancestorsOf */.G)(element).find((each) => (0,heal_page/* ancestorsOf */.G)(neighbour).includes(each));
}
/** From 0 to 1: high in a small place, and for the next control in the document. */
function nearness(element, neighbour, controls) {
    const place = placeOf(element, neighbour);
    const together = (0,heal_query/* inside */.nx)(place && [place], controls).length;
    const apart = Math.abs(controls.indexOf(element) - controls.indexOf(neighbour));
    return (together < controls.length ? Math.min(0.5, 3 / together) : 0) + 0.5 / Math.max(apart, 1);
}
const isInFrame = (element) => (0,heal_page/* ancestorsOf */.G)(element).some(({ role }) => PAGE_FRAME_ROLES.includes(role));
/** `rivals` are the elements that are not ruled out. Nearness orders candidates, but is no sign of being the same. */
function weigh(lost, element, clues, rivals) {
    const name = (0,heal_query/* textFor */.bT)(lost.query, element);
    const neighbours = clues.neighbours.filter((each) => each !== element);
    const isControl = ({ role }) => !(0,heal_query/* isArea */.y_)(role) && (0,heal_query/* rolesFor */.ZI)({ ...lost.query, role }).length > 0;
    const controls = clues.page.filter((each) => isControl(each) || each === element || neighbours.includes(each));
    const [nearest] = neighbours
        .map((each) => ({ each, near: nearness(element, each, controls), place: placeOf(element, each) }))
        .sort((a, b) => b.near - a.near);
    const isApart = isInFrame(element) && neighbours.length > 0 && !neighbours.some(isInFrame);
    const keepsRole = (lost.query.role ?? element.role) === element.role;
    const beside = (0,heal_query/* inside */.nx)(nearest?.place && [nearest.place], rivals).filter(({ role }) => role === element.role);
    const isAlone = keepsRole && !isApart && beside.length === 1 && beside[0] === element;
    const signs = [
        [3 * likeness(oldName(lost), name), 'its name is alike'],
        [clues.ages.get(name) === 'new' ? 2 : 0, 'its name is new in git'],
        [clues.ages.get(name) === 'same' ? 3 : 0, 'git shows that the locator was for it'],
        [isAlone ? ONLY_ONE_WEIGHT : 0, 'nothing else of its kind is in that place'],
    ];
    const near = isApart ? -1 : 1.5 * (nearest?.near ?? 0);
    const reasons = signs.flatMap(([weight, reason]) => (weight ? reason : []));
    return {
        element,
        score: signs.reduce((sum, [weight]) => sum + weight, near + (keepsRole ? 0.4 : -0.4)),
        reasons: near > 1 ? [...reasons, `it is beside ${describe(nearest.each)}, which the test uses`] : reasons,
        hasSign: reasons.length > 0,
    };
}
function rank(lost, clues) {
    const judged = elementsOfFittingRole(lost).map((element) => ({ element, why: objection(lost, element, clues) }));
    const rivals = judged.filter(({ why }) => !why).map(({ element }) => element);
    const all = judged
        .map(({ element, why }) => ({ ...weigh(lost, element, clues, rivals), why }))
        .filter(({ score }) => score >= LEAST_SCORE)
        .sort((a, b) => b.score - a.score);
    // Where an element in the right place has a name that is wrong, that is the bug, and no other stands in for it.
    const isFamiliar = (element) => clues.ages.get((0,heal_query/* textFor */.bT)(lost.query, element)) === 'old' || clues.known.includes(element);
    const suspect = all.find(({ element, why }) => why && !isFamiliar(element));
    const [best] = all.filter(({ why, hasSign }) => !why && hasSign);
    const isBug = suspect && suspect.score + ONLY_ONE_WEIGHT >= (best?.score ?? 0);
    return {
        candidates: isBug ? [] : all.filter(({ why, hasSign }) => !why && hasSign),
        ruledOut: all.flatMap(({ element, why, hasSign }) => why || !hasSign ? `${describe(element)} ${why ?? 'is near, but nothing shows that it is the same'}` : []),
    };
}

// EXTERNAL MODULE: ./src/heal/source.ts
var heal_source = __webpack_require__(89021);
// EXTERNAL MODULE: ./src/workspace/code-edits.ts
var code_edits = __webpack_require__(93360);
;// CONCATENATED MODULE: ./src/heal/uses.ts
// Where test code writes a lost locator, and how each such place is rewritten for another element.






const ACTIONS = 'click|dblclick|tap|fill|clear|press|pressSequentially|check|uncheck|setChecked|selectOption|hover';
function queriesIn(source) {
    return source.nodes.flatMap((node) => (0,heal_query/* queryOf */.E2)(node) ?? []).sort((a, b) => (0,heal_source/* spanOf */.ee)(a.call)[0] - (0,heal_source/* spanOf */.ee)(b.call)[0]);
}
/** The values of the template's expressions, if the node can give this text. */
function fit(node, text) {
    if ((0,heal_query/* valueOf */.RP)(node) !== undefined)
        return String((0,heal_query/* valueOf */.RP)(node)) === String(text) ? [] : undefined;
    const parts = node?.type === 'TemplateLiteral' ? (0,heal_query/* partsOf */.CI)(node) : [];
    if (!/\p{L}/u.test(parts.join('')) || typeof text !== 'string')
        return undefined;
    return new RegExp(`^${parts.map(base_text/* escapeRegExp */.Nt).join('(.+)')}$`).exec(text)?.slice(1);
}
/** Whether the code looks in another named form or dialog than the failure did. */
function looksElsewhere({ call }, { scopes }) {
    const written = (0,heal_lost/* chainOf */.dR)(call).slice(0, -1);
    return written.some((each) => {
        const { role, text } = (0,heal_query/* queryOf */.E2)(each) ?? {};
        return role && text && scopes.some((scope) => scope.role === role && scope.text && `${scope.text}` !== `${text}`);
    });
}
/** The names by which a text can reach these locators: of variables and fields, and of helpers at any depth. */
function carriersOf(computed, sources) {
    const [holders, helpers] = [new Set(), new Set()];
    const add = (source, value) => {
        if (!/^(Identifier|MemberExpression)$/.test(value.type))
            return;
        holders.add((0,syntax/* nameOf */.Vb)(value));
        for (const { name } of source.scopesOf(value))
            if (name)
                helpers.add(name);
    };
    for (const [source, { argument }] of computed)
        add(source, argument);
    const calls = sources.flatMap((source) => source.nodes.filter(heal_source/* isCall */.nT).map((call) => ({ source, call })));
    // The loop also reaches the helpers that it adds.
    for (const helper of helpers)
        for (const { source, call } of calls.filter(({ call }) => (0,syntax/* nameOf */.Vb)(call.callee) === helper))
            for (const value of (0,heal_source/* argumentsOf */.aX)(call))
                add(source, value);
    return { holders, helpers };
}
function usesOf(lost, sources) {
    const { method, role, text } = lost.query;
    const alike = sources
        .flatMap((source) => queriesIn(source).map((query) => [source, query]))
        .filter(([, query]) => query.method === method && query.role === role && query.argument)
        .filter(([, query]) => !looksElsewhere(query, lost));
    const direct = alike.flatMap(([source, query]) => {
        const values = fit(query.argument, text);
        return values ? { source, node: query.call, query, values } : [];
    });
    const { holders, helpers } = carriersOf(alike, sources);
    const isCarried = (source, node) => {
        const parent = source.parentOf(node);
        const isKey = parent?.type === 'ObjectProperty' && parent.key === node && !parent.computed && !parent.shorthand;
        if (isKey ? (0,syntax/* nameOf */.Vb)(node) !== text : (0,heal_query/* valueOf */.RP)(node) === undefined || !fit(node, text))
            return false;
        const taker = parent?.type === 'ObjectProperty' ? source.parentOf(source.parentOf(parent)) : parent;
        if (taker && (0,heal_query/* queryOf */.E2)(taker))
            return false;
        // A key counts in a call such as `fillIn(page, { Title: 'Milk' })`.
        if ((0,heal_source/* isCall */.nT)(taker) && (isKey || taker === parent))
            return helpers.has((0,syntax/* nameOf */.Vb)(taker.callee));
        return !isKey && holders.has(source.holderOf(node));
    };
    const carried = sources.flatMap((source) => source.nodes.filter((node) => isCarried(source, node)).map((node) => ({ source, node, values: [] })));
    return [...direct, ...carried];
}
/** Whether the tests operate the element, as against only checking that it is there. */
function isOperated(uses, sources) {
    return uses.some(({ source, node, query }) => {
        if (!query)
            return false;
        if (new RegExp(`^\\s*\\.(${ACTIONS})\\(`).test(source.text.slice((0,heal_source/* spanOf */.ee)(node)[1])))
            return true;
        const holder = source.holderOf(node);
        const acts = new RegExp(`\\b${(0,base_text/* escapeRegExp */.Nt)(holder)}\\s*\\.(${ACTIONS})\\(`);
        return holder && sources.some(({ text }) => acts.test(text));
    });
}
/** The text as a literal with the quotes and `${}` expressions of `node`. Nothing if the text lacks their values. */
function literalLike({ source, values }, node, text) {
    const quote = /^["`]/.exec(source.codeOf(node))?.[0] ?? "'";
    const [head, ...tails] = new RegExp(`^(.*?)${values.map((value) => `${(0,base_text/* escapeRegExp */.Nt)(value)}(.*?)`).join('')}$`)
        .exec(text)
        ?.slice(1)
        .map((part) => (0,code_edits/* escapeForQuote */.X)(part, quote)) ?? [undefined];
    const expressions = (node.expressions ?? []).map((each) => source.text.slice(each.start, each.end));
    if (head === undefined)
        return undefined;
    return `${quote}${head}${tails.map((tail, index) => `\${${expressions[index]}}${tail}`).join('')}${quote}`;
}
/** The locator keeps its method and its options where it can, so that the edit is small. */
function rewrite(use, lost, element) {
    const { source, node, query } = use;
    const { method, role } = lost.query;
    const keepsMethod = Boolean(role) || method === 'getByLabel' || method === 'getByPlaceholder';
    const text = keepsMethod ? (0,heal_query/* textFor */.bT)(lost.query, element) : element.name;
    if (!query) {
        const fits = !(0,heal_query/* isByIdOrSelector */.zz)(lost.query) && (role ?? element.role) === element.role;
        return fits ? source.edit(node, literalLike(use, node, text)) : undefined;
    }
    const literal = literalLike(use, query.argument, text);
    if (!literal)
        return undefined;
    const loose = { ...query, method: keepsMethod ? method : 'getByRole', text, exact: false };
    const rivals = (0,heal_query/* select */.Lt)({ ...loose, role: role || !keepsMethod ? element.role : undefined }, lost.among);
    const exact = rivals.some((each) => (0,heal_query/* textFor */.bT)(loose, each) !== text) ? ', exact: true' : '';
    const quote = source.codeOf((0,heal_source/* argumentsOf */.aX)(node)[0]).startsWith('"') ? '"' : "'";
    const roleLiteral = quote + element.role + quote;
    if (!keepsMethod)
        return source.edit(node, `getByRole(${roleLiteral}, { name: ${literal}${exact} })`);
    const [start, end] = (0,heal_source/* spanOf */.ee)(node);
    const inCall = (part) => [part.start - start, part.end - start];
    const [first, options] = (0,heal_source/* argumentsOf */.aX)(node);
    const hasExact = /\bexact\b\s*:/.test(source.codeOf(node));
    const more = !exact || hasExact ? '' : role ? exact : options ? '' : ', { exact: true }';
    const changes = [[inCall(query.argument), literal + more]];
    if (role && role !== element.role)
        changes.push([inCall(first), roleLiteral]);
    return source.edit(node, (0,code_edits/* replaceSpans */.G)(source.text.slice(start, end), changes).replaceAll('\r\n', '\n'));
}

;// CONCATENATED MODULE: ./src/heal/options.ts








/**
 * The place on a line of the failure's call stack, or else the nearest above one, as a locator may be declared earlier.
 */
function nearestToFailure(places, { error, file: spec }, where) {
    const calls = error?.calls ?? [{ file: error?.file ?? spec, line: error?.line ?? Number.MAX_SAFE_INTEGER }];
    const gaps = places.flatMap((place) => {
        const [file, line] = where(place);
        return calls.flatMap((call) => (call.file === file && call.line >= line ? { place, gap: call.line - line } : []));
    });
    return gaps.sort((a, b) => a.gap - b.gap)[0]?.place ?? places[0];
}
function cluesAround(use, uses, sources, page) {
    const named = (query) => {
        const found = query.text && query.method !== 'filter' && !(0,heal_query/* isByIdOrSelector */.zz)(query) ? (0,heal_query/* select */.Lt)(query, page) : [];
        const controls = found.filter(({ role }) => (0,heal_query/* rolesFor */.ZI)({ ...query, role }).length);
        return controls.length === 1 ? controls : [];
    };
    const { source, node } = use;
    const within = source.within(node);
    const beside = queriesIn(source).filter(({ call }) => source.within(call) === within);
    const before = beside.filter(({ call }) => (0,heal_source/* lineOf */.cA)(call) < (0,heal_source/* lineOf */.cA)(node)).slice(-2);
    const after = beside.filter(({ call }) => (0,heal_source/* lineOf */.cA)(call) > (0,heal_source/* lineOf */.cA)(node)).slice(0, 1);
    const focused = page.filter(({ active, name }) => active && name);
    const passedOn = sources
        .flatMap(({ nodes }) => nodes)
        .filter((each) => (0,heal_source/* isCall */.nT)(each) && !(0,heal_query/* queryOf */.E2)(each) && !/^(test|it|describe|step)$/.test((0,syntax/* nameOf */.Vb)(each.callee)))
        .flatMap(heal_source/* argumentsOf */.aX)
        .filter((each) => each.type === 'StringLiteral' && !uses.some((other) => other.node === each));
    return {
        page,
        neighbours: [...focused, ...[...before, ...after].flatMap(named)],
        known: queriesIn(source).flatMap(named),
        data: [...use.values, ...passedOn.map(({ value }) => String(value))],
    };
}
/** Best first. `settled` are the edits of earlier steps, whose places are taken. Throws `NoSuggestion`. */
async function optionsFor(suite, row, snapshot, settled = []) {
    const page = (0,heal_page/* elementsOf */.Z)(snapshot);
    const lost = (0,heal_lost/* lostIn */.gJ)(row, page);
    const { query, code } = lost;
    const sources = suite.files().map((file) => suite.source(file));
    const own = sources.filter(({ file }) => suite.files(row.file).includes(file));
    const isFree = ({ source, node }) => {
        const { file, line, before } = source.edit(node, '');
        return !settled.some((edit) => edit.file === file && edit.line === line && edit.before === before);
    };
    const uses = usesOf(lost, sources).filter(isFree);
    const ownUses = uses.filter(({ source }) => own.includes(source));
    const failed = nearestToFailure(ownUses, row, ({ source, node }) => [source.file, (0,heal_source/* lineOf */.cA)(node)]);
    const isContent = query.method === 'filter' || !(0,heal_query/* rolesFor */.ZI)(query).length || lost.isScope !== (0,heal_query/* isArea */.y_)(query.role);
    if (isContent || (!lost.action && !isOperated(ownUses, own)))
        throw new heal_lost/* NoSuggestion */.GR(`${code} is what the test expects to see, and an expectation is never rewritten.`);
    if (!failed)
        throw new heal_lost/* NoSuggestion */.GR(`${code} is not written out in ${row.file}, as it is now, or in what it imports.`);
    const { source, node } = failed;
    const origin = { root: suite.root, file: source.file, code: source.codeOf(node), testFiles: new Set(suite.files()) };
    const names = elementsOfFittingRole(lost).map((element) => (0,heal_query/* textFor */.bT)(query, element));
    const ages = await agesOf(origin, query, names);
    const { candidates, ruledOut } = rank(lost, { ...cluesAround(failed, uses, [suite.source(row.file)], page), ages });
    const options = candidates.flatMap((candidate) => {
        const [first, ...rest] = [failed, ...uses.filter((use) => use !== failed)].map((use) => rewrite(use, lost, candidate.element));
        if (!first)
            ruledOut.push(`${describe(candidate.element)} does not fit how the code builds this locator`);
        return first ? { ...candidate, lost, edits: [first, ...rest.flatMap((edit) => edit ?? [])] } : [];
    });
    if (!options.length)
        throw new heal_lost/* NoSuggestion */.GR(`Nothing on the page is likely to be what ${code} meant.`, ruledOut);
    return options;
}

// EXTERNAL MODULE: ./src/heal/proposals.ts
var proposals = __webpack_require__(81537);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/plan/specs.ts
var plan_specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/workspace/files.ts + 1 modules
var workspace_files = __webpack_require__(63338);
// EXTERNAL MODULE: ./src/workspace/imports.ts + 1 modules
var workspace_imports = __webpack_require__(27171);
;// CONCATENATED MODULE: ./src/heal/suite.ts
// The project's specs, with the helpers and page objects that they import. Paths are relative to the plan's folder.







class Suite {
    root;
    reach;
    /** Each file is read once, so that an edit during the trials does not mix with what they try. */
    parsed = new Map();
    /** `reach` has, for each spec, itself and the code that it imports. */
    constructor(root, reach) {
        this.root = root;
        this.reach = reach;
    }
    /** `known` are files that count as specs whatever their names. */
    static async read(root, known) {
        const files = [...new Set([...(await (0,workspace_files/* listFiles */.CS)(root)), ...known])];
        const imports = new workspace_imports/* Imports */.l(root, new Map(files.map((file) => [file, ''])), [root]);
        const isOwn = (file) => (0,syntax/* isCode */._m)(file) && !file.startsWith('../');
        const specs = files.filter((file) => isOwn(file) && (known.includes(file) || ((0,plan_specs/* looksLikeSpec */.hP)(file) && imports.usesPlaywright(file))));
        return new Suite(root, new Map(specs.map((spec) => [spec, [...imports.ofApp([spec]).keys()].filter(isOwn)])));
    }
    /** A spec and the code that it imports. Without `spec`, the files of all specs. */
    files(spec) {
        return spec ? (this.reach.get(spec) ?? []) : [...new Set([...this.reach.values()].flat())];
    }
    specsUsing(files) {
        return [...this.reach].flatMap(([spec, reach]) => (reach.some((file) => files.includes(file)) ? spec : []));
    }
    source(file) {
        if (!this.parsed.has(file))
            this.parsed.set(file, new heal_source/* Source */.kL(file, (0,disk/* readText */.yR)(external_node_path_default().join(this.root, file))));
        return this.parsed.get(file);
    }
    /** The text of each file that these edits change. */
    edited(edits) {
        return [...new Set(edits.map(({ file }) => file))].map((file) => {
            const source = this.source(file);
            const own = edits.filter((edit) => edit.file === file);
            return [file, source.with(own.map((edit) => [source.find(edit), edit.after]))];
        });
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/playwright/protocol.ts
var protocol = __webpack_require__(62091);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
// EXTERNAL MODULE: ./src/run/list.ts
var list = __webpack_require__(31389);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
// EXTERNAL MODULE: ./src/verify/round.ts + 1 modules
var verify_round = __webpack_require__(32209);
// EXTERNAL MODULE: ./src/verify/trial.ts
var trial = __webpack_require__(10065);
// EXTERNAL MODULE: ./src/verify/verify.ts
var verify = __webpack_require__(52152);
;// CONCATENATED MODULE: ./src/heal/trial.ts
// Runs tests with edits that only Playwright's processes see. No file of the project is written.











const isSameTest = (a, b) => a.title === b.title && a.project === b.project;
class Trials {
    session;
    suite;
    target;
    /** `target` is the failed test. */
    constructor(session, suite, target) {
        this.session = session;
        this.suite = suite;
        this.target = target;
    }
    /** Runs the failed test's whole spec, since a test may need those before it. */
    spec(edits) {
        const { root } = this.suite;
        return this.withEdits(edits, async (options) => {
            const round = await (0,verify_round/* play */.Z)({ ...options, lane: this.target.lane }, (0,files/* projectFile */.g7)(root, this.target.file));
            const dir = external_node_path_default().join((0,store/* runsDir */.AM)(root), round.run);
            return { round, dir, rows: (0,store/* readRecord */.aE)(dir).results };
        });
    }
    /** `replay` is a round of `spec` with the same edits. */
    verify(edits, replay) {
        const { file: spec, lane } = this.target;
        return this.withEdits(edits, async (options) => {
            const { tests } = await (0,verify/* verifySpec */.$)({ ...options, spec, lane, replay });
            return tests.find((test) => isSameTest(test, this.target));
        });
    }
    /** For each of these specs, the first lane that takes it and starts its own app. */
    async lanesOf(files) {
        const { plan } = this.session;
        const lanes = [...plan.lanes.values()].filter((lane) => !lane.command && !lane.target).map(({ name }) => name);
        const listing = files.length ? await (0,list.listTests)({ ...this.session, selection: { lanes } }) : undefined;
        const pairs = (listing?.waves.flatMap((wave) => wave.lanes) ?? []).flatMap(({ name, tests }) => (0,list/* specsOf */.Q)(tests.filter(({ action }) => action !== 'left-out')).map((file) => [file, name]));
        return new Map(pairs.filter(([file]) => files.includes(file)).reverse());
    }
    others(edits, lanes) {
        return this.withEdits(edits, async (options) => {
            const rows = [];
            for (const lane of new Set(lanes.values())) {
                const files = [...lanes.keys()].filter((file) => lanes.get(file) === lane);
                const record = await (0,run.runPlan)({ ...options, adHoc: true, selection: { files, lanes: [lane] } });
                (0,trial/* throwIfBroken */.t)(record, options.signal);
                rows.push(...record.results);
            }
            return rows;
        });
    }
    async withEdits(edits, work) {
        const scope = new base_scope/* Scope */.H();
        try {
            const overlay = external_node_path_default().join((0,files/* tempDir */.yF)(scope, 'heal'), 'overlay.json');
            const texts = this.suite.edited(edits).map(([file, text]) => [(0,files/* projectFile */.g7)(this.suite.root, file), text]);
            external_node_fs_default().writeFileSync(overlay, JSON.stringify(texts));
            return await work({ ...this.session, testEnv: { [protocol/* OVERLAY_VARIABLE */.OY]: overlay } });
        }
        finally {
            await scope.close();
        }
    }
}

;// CONCATENATED MODULE: ./src/heal/heal.ts
// Proposes new locators for a failed test. A locator is proposed only if the test passes with it and can still fail.












const MOST_OPTIONS = 3;
const MOST_TRIALS = 10;
/** After the best candidate, another is tried only if it has at least this share of the best one's score. */
const LEAST_SCORE_SHARE = 0.75;
const editsOf = (repair) => repair.flatMap(({ edits }) => edits);
const nameOf = (repair) => repair.map(({ element }) => describe(element)).join(' and ');
const firstLine = ({ error, status }) => error?.message.split('\n', 1)[0] ?? status;
/** Best first. Throws, with the reasons, if there is none. */
async function suggestLocators(options) {
    const { run, row, ...session } = options;
    const lane = (0,waves/* laneNamed */.Yj)(session.plan, row.lane);
    if (lane.command || lane.target) {
        const why = lane.command ? 'runs a command' : 'tests a deployed app, where a trial must not click on a guess';
        throw new errors/* HarnessError */.tj('usage', `No locator can be tried: the lane ${lane.name} ${why}.`);
    }
    const specs = run.record.results.flatMap(({ file, lane }) => (session.plan.lanes.get(lane)?.command ? [] : file));
    const suite = await Suite.read(session.plan.root, [...new Set(specs)]);
    const search = new Search(suite, new Trials(session, suite, row), options);
    const repairs = await search.among(await optionsFor(suite, row, (0,page/* pageAtFailure */.b)(run, row)), []);
    if (!repairs.length)
        throw new heal_lost/* NoSuggestion */.GR(`No change that was tried mends "${row.title}".`, search.refusals);
    return repairs.map((repair, rank) => (0,proposals/* addProposal */.w4)(suite.root, proposalOf(row, repair, rank)));
}
function proposalOf(row, repair, rank) {
    // In one order, so that tests which fail on the same helper share a proposal.
    const edits = editsOf(repair).sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    const { file, line, before, after, within, nth } = edits[0];
    const findings = repair.map(({ lost, element, reasons }) => `${lost.code} matched nothing. The page had ${describe(element)}${reasons.length ? ': ' : ''}${reasons.join('; ')}.`);
    return {
        kind: 'locator',
        title: `${row.title}: use ${nameOf(repair)}`,
        reason: `${findings.join(' ')} With this change the test passed twice, and verify accepts it. Approve only if the UI was meant to change.`,
        ...{ file, line, before, after, edits, rank },
        group: (0,base_text/* sha256 */.sc)(JSON.stringify([file, within, before, nth])).slice(0, 12),
    };
}
class Search {
    suite;
    trials;
    options;
    refusals = [];
    trialsLeft = MOST_TRIALS;
    constructor(suite, trials, options) {
        this.suite = suite;
        this.trials = trials;
        this.options = options;
    }
    /** Tries the best options for one locator. `earlier` repairs the locators that the test lost before this one. */
    async among(options, earlier) {
        const repairs = [];
        let least = 0;
        for (const option of options.slice(0, MOST_OPTIONS)) {
            if (option.score < least)
                break;
            repairs.push(...(await this.attempt([...earlier, option])));
            // A likely element that fails the test is probably broken, and an unlikely one that passes would hide that.
            least ||= option.score * LEAST_SCORE_SHARE;
        }
        return repairs;
    }
    async attempt(repair) {
        const { row, onStep } = this.options;
        if (this.trialsLeft-- <= 0)
            return this.refuse(repair, `the limit of ${MOST_TRIALS} trials was reached`);
        onStep?.(`Trying ${nameOf(repair)}`);
        const trial = await this.trials.spec(editsOf(repair));
        const narrower = withoutWrongUses(repair, trial.rows);
        if (narrower)
            return this.attempt(narrower);
        const result = trial.rows.find((each) => each.file === row.file && isSameTest(each, row));
        if (!result)
            return this.refuse(repair, 'the test is no longer in its spec');
        if (result.status !== 'pass')
            return this.repairNextLocator(repair, result, trial);
        const broken = this.brokenAmong(trial.rows, repair);
        if (broken)
            return this.refuse(repair, broken);
        onStep?.(`Verifying the test with ${nameOf(repair)}`);
        const verified = await this.trials.verify(editsOf(repair), trial.round);
        if (!verified || (0,judge/* isRefused */.H0)(verified.outcome))
            return this.refuse(repair, `verify refuses the test. ${verified?.detail ?? ''}`);
        return this.checkOtherSpecs(repair);
    }
    /** The test may have got further, to another locator that is lost. */
    async repairNextLocator(repair, result, trial) {
        try {
            return await this.among(await optionsFor(this.suite, result, (0,page/* pageAtFailure */.b)(trial, result), editsOf(repair)), repair);
        }
        catch (error) {
            if (!(error instanceof heal_lost/* NoSuggestion */.GR))
                throw error;
            return this.refuse(repair, `the test still fails. ${(0,heal_lost/* awaitedBy */.nX)(result) ? error.message : firstLine(result)}`);
        }
    }
    /** Runs the other specs that the edits reach. Edits in a spec that no lane can run are dropped. */
    async checkOtherSpecs(whole) {
        const { suite, trials, options } = this;
        const specs = suite.specsUsing(editsOf(whole).map(({ file }) => file)).filter((spec) => spec !== options.row.file);
        const lanes = await trials.lanesOf(specs);
        const tried = [options.row.file, ...lanes.keys()].flatMap((spec) => suite.files(spec));
        const repair = keeping(whole, ({ file }) => tried.includes(file));
        if (!lanes.size)
            return [repair];
        options.onStep?.(`Running ${(0,base_text/* plural */.LS)(lanes.size, 'other spec')} with ${nameOf(repair)}`);
        const rows = await trials.others(editsOf(repair), lanes);
        const narrower = withoutWrongUses(repair, rows);
        if (narrower)
            return this.attempt(narrower);
        const broken = this.brokenAmong(rows, repair);
        return broken ? this.refuse(repair, broken) : [repair];
    }
    /** Names a test that fails now and did not in the run, or that was not in the run and waits for the new locator. */
    brokenAmong(rows, repair) {
        const { results } = this.options.run.record;
        const broken = rows.filter(verdict/* hasFailed */.WN).find((row) => {
            const earlier = results.find(({ id }) => id === row.id);
            return earlier && earlier.status !== 'not-run'
                ? !(0,verdict/* hasFailed */.WN)(earlier)
                : repair.some((option) => waitsFor(row, option));
        });
        return broken && `"${broken.title}" fails. ${firstLine(broken)}`;
    }
    refuse(repair, why) {
        this.refusals.push(`With ${nameOf(repair)}, ${why}`);
        return [];
    }
}
function keeping(repair, keep) {
    return repair.map((option) => ({ ...option, edits: option.edits.filter(keep) }));
}
function waitsFor(row, { element }) {
    const awaited = (0,heal_lost/* awaitedBy */.nX)(row)?.replaceAll('\\', '') ?? '';
    return [element.name, element.placeholder].some((name) => name && awaited.includes(`'${name}'`));
}
/** Drops each edit at which the new locator matched nothing: there, the old words named an element of another page. */
function withoutWrongUses(repair, rows) {
    const wrong = repair.flatMap((option) => rows.flatMap((row) => {
        const edit = waitsFor(row, option) && nearestToFailure(option.edits, row, ({ file, line }) => [file, line]);
        return edit && edit !== option.edits[0] ? edit : [];
    }));
    return wrong.length ? keeping(repair, (edit) => !wrong.includes(edit)) : undefined;
}


/***/ }),

/***/ 34698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ pageAtFailure)
/* harmony export */ });
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _login_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20876);



/** The page's accessibility tree at the failure, as Playwright saved it. */
function pageAtFailure({ dir }, row) {
    const name = row.evidence.findLast((each) => each.endsWith('error-context.md'));
    const text = name ? (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .projectFile */ .g7)(dir, name)) : '';
    return (0,_login_js__WEBPACK_IMPORTED_MODULE_2__/* .pageInErrorContext */ .gz)(text);
}


/***/ }),

/***/ 31389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ specsOf),
/* harmony export */   listTests: () => (/* binding */ listTests)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88929);
/* harmony import */ var _assign_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34300);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23001);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95176);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41956);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70709);
// `run --list`: what a run would do, as far as Playwright can tell without a stack or a build.







/** The files of a lane's own tests. */
function specsOf(tests) {
    return [...new Set(tests.filter(({ setup }) => !setup).map(({ file }) => file))].sort();
}
async function listTests(options, attended = false) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .readRequest */ ["in"])(options);
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .withSession */ .fQ)(options, async (session) => {
        const { secrets, signal } = session.ctx;
        const assigner = new _assign_js__WEBPACK_IMPORTED_MODULE_2__/* .Assigner */ .nw(session, request, { attended });
        const previews = await Promise.all((0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .lanesOf */ .TJ)(request.waves).map((lane) => assigner.preview(lane)));
        signal.throwIfAborted();
        const problems = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .scrubProblems */ .qE)(previews.flatMap((one) => one.problems), secrets);
        if ((request.picksTests || request.narrowsLanes) && !problems.length) {
            const unknown = (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownIds */ .D3)(request, previews);
            if (unknown.length)
                throw (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .noMatch */ .lX)(`--id ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(unknown)}`);
            if (!previews.flatMap(_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .selectedTests */ .J8).length)
                throw (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .noMatch */ .lX)(request.selection.filters.join(' '));
        }
        const view = ({ id, project, file, line, title, tags }) => ({
            id,
            project,
            file,
            line,
            ...secrets.scrubValue({ title, tags }),
        });
        const testsOf = (one) => [
            ...(0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .setupFor */ .DV)(one.catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .testsToRun */ .g3)(one)).map((test) => ({
                ...view(test),
                action: 'run',
                setup: true,
            })),
            ...one.decisions.map(({ test, ...decision }) => ({ ...view(test), ...decision })),
        ];
        const isListed = ({ catalog }) => catalog.projects.length > 0 && !catalog.errors.length;
        const catalogs = previews.map(({ catalog }) => catalog);
        return {
            waves: request.waves.map(({ name, lanes }) => ({
                name,
                lanes: previews
                    .filter(({ lane }) => lanes.includes(lane))
                    .map((one) => ({ name: one.lane.name, listed: isListed(one), tests: testsOf(one) })),
            })),
            unassigned: [...new Map(previews.flatMap((one) => one.unassigned).map((test) => [test.id, view(test)])).values()],
            projects: [...new Map(catalogs.flatMap(({ projects }) => projects).map((one) => [one.name, one])).values()],
            configServes: catalogs.some(({ webServers, globalSetup }) => webServers.length > 0 || globalSetup),
            problems,
            selection: { ...request.selection, filters: secrets.scrubValue(request.selection.filters) },
            playwright: session.tools.playwright,
        };
    });
}


/***/ }),

/***/ 47746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   IT: () => (/* binding */ judgeReplays),
/* harmony export */   QW: () => (/* binding */ judgeControls)
/* harmony export */ });
function isRefused(outcome) {
    return !['verified', 'not-checkable', 'skipped'].includes(outcome);
}
/** The finding, if the plain replays settle it, or else the controls that are still to run. */
function judgeReplays(replays, checkpoints) {
    const [first] = replays;
    const failures = replays.filter((trace) => trace?.status === 'failed');
    const passes = replays.filter((trace) => trace?.status === 'passed');
    if (first?.meantToFail)
        return { outcome: 'not-checkable', detail: 'It is marked with test.fail().' };
    if (!passes.length && !failures.length)
        return { outcome: 'skipped', detail: 'It did not run.' };
    if (!passes.length)
        return { outcome: 'fails', detail: `It fails as written. ${failures[0]?.error ?? ''}` };
    if (!first || passes.length < replays.length) {
        return { outcome: 'flaky', detail: `It passed only one of two replays. ${failures[0]?.error ?? ''}`.trim() };
    }
    const final = first.events.findLastIndex((event) => event.kind === 'assertion');
    if (final < 0)
        return { outcome: 'asserts-nothing', detail: 'Its body runs and awaits no expect().' };
    if (!first.events.some((event) => event.kind === 'action')) {
        return { outcome: 'not-checkable', detail: 'It has no action to leave out.' };
    }
    const controls = (checkpoints ?? [undefined]).flatMap((line) => {
        const at = line ? first.events.findIndex((event) => event.kind === 'assertion' && event.line === line) : final;
        const action = first.events.slice(0, Math.max(at, 0)).findLast((event) => event.kind === 'action');
        return action ? [{ action, line }] : [];
    });
    if (!controls.length)
        return { outcome: 'asserts-nothing', detail: 'No assertion follows any of its actions.' };
    // Of several checkpoints after one action, only the first is reached without it.
    return controls
        .filter((control, index) => control.action !== controls[index - 1]?.action)
        .map((control) => (control.action.retried ? everyTime(control) : control));
}
/** Drops every call from the action's site, for an action that is repeated an unpredictable number of times. */
function everyTime(control) {
    return { ...control, action: { ...control.action, nth: 1 } };
}
/** The index of the dropped action among a trace's events, or -1. */
function droppedAt({ events }) {
    return events.findIndex((event) => event.kind === 'action' && event.suppressed);
}
/**
 * What a round of controls shows for each test: a finding, or another control to try instead. A test without an
 * entry needs the same control again, as does the rest of a serial group after its first failure.
 */
function judgeControls(controls, traces, recovered) {
    const judged = new Map();
    let disturbed = false;
    for (const [id, trace] of traces) {
        const control = controls.get(id);
        if (!control)
            continue;
        if (droppedAt(trace) < 0) {
            if (trace.status === 'passed' && control.action.nth > 1)
                judged.set(id, everyTime(control));
            continue;
        }
        // If the test fails with its action too, the cause may be the data that an earlier test's control left.
        if (!disturbed || trace.status === 'passed' || recovered.has(id))
            judged.set(id, judgeControl(control, trace));
        disturbed = true;
    }
    if (judged.size)
        return judged;
    for (const id of controls.keys()) {
        const detail = `A third run did not get as far as its last action. ${traces.get(id)?.error ?? ''}`.trim();
        judged.set(id, { outcome: 'flaky', detail });
    }
    return judged;
}
function judgeControl({ action, line }, trace) {
    const without = `without the ${action.method}${action.line ? ` on line ${action.line}` : ''}`;
    const assertions = trace.events.slice(droppedAt(trace)).filter((event) => event.kind === 'assertion');
    const failure = assertions.find((event) => event.failed);
    if (trace.status === 'failed' && failure && (!line || failure.line === line)) {
        return { outcome: 'verified', detail: `It fails at an assertion ${without}.` };
    }
    if (trace.status === 'passed' || assertions.some((event) => line && event.line === line)) {
        const subject = line ? `The checkpoint on line ${line} holds` : 'It passes';
        return { outcome: 'passes-without-action', detail: `${subject} ${without}. Assert something that it changes.` };
    }
    if (trace.missedMessage)
        return { outcome: 'verified', detail: `It gets no message ${without}.` };
    return { outcome: 'inconclusive', detail: `It stops ${without}, but not at an assertion. ${trace.error ?? ''}` };
}


/***/ }),

/***/ 32209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ play)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
;// CONCATENATED MODULE: ./src/playwright/inside/verify-protocol.ts
// What the engine, the preload in Playwright's workers and the step reporter agree on.
/** Names a private folder. The engine puts `SUPPRESS_FILE` there, and the reporter adds to `TRACES_FILE`. */
const DIR_VARIABLE = 'E2E_HARNESS_VERIFY_DIR';
const SUPPRESS_FILE = 'suppress.json';
const TRACES_FILE = 'traces.jsonl';
/** Starts the title of the empty step by which the preload announces an action. An `Action` follows, as JSON. */
const MARKER = 'e2e-harness action ';

// EXTERNAL MODULE: ./src/verify/trial.ts
var trial = __webpack_require__(10065);
;// CONCATENATED MODULE: ./src/verify/round.ts
// One run of a spec on a fresh stack, with some actions dropped, and what each test did in it.








async function play(options, file, suppressions = {}) {
    const dropped = Object.keys(suppressions).length;
    const scope = new base_scope/* Scope */.H();
    try {
        const dir = (0,files/* tempDir */.yF)(scope, 'verify');
        external_node_fs_default().writeFileSync(external_node_path_default().join(dir, SUPPRESS_FILE), JSON.stringify(suppressions));
        external_node_fs_default().writeFileSync(external_node_path_default().join(dir, TRACES_FILE), '');
        const record = await (0,run.runPlan)({
            ...options,
            // In a control, a test that rightly fails would be announced as failed or flaky.
            onEvent: (event) => (dropped && event.type === 'test-end' ? undefined : options.onEvent?.(event)),
            adHoc: true,
            // A second attempt, with its action, leaves the data that a later test may lean on. Without it, that test
            // would fail for want of the data, and look as if it needed its own action.
            adHocRetries: dropped > 1 ? 1 : 0,
            selection: { files: [external_node_path_default().relative(options.plan.root, file)], lanes: options.lane ? [options.lane] : [] },
            testEnv: { ...options.testEnv, [DIR_VARIABLE]: dir },
            observers: { worker: (0,assets/* runtimeFile */.Pj)('verify-preload.cjs'), reporter: (0,assets/* runtimeFile */.Pj)('verify-steps.cjs') },
        });
        (0,trial/* throwIfBroken */.t)(record, options.signal);
        const lines = external_node_fs_default().readFileSync(external_node_path_default().join(dir, TRACES_FILE), 'utf8').split('\n').filter(Boolean);
        const all = lines.map((line) => JSON.parse(line)).filter((trace) => external_node_fs_default().realpathSync(trace.file) === file);
        return {
            run: record.id,
            traces: new Map(all.filter(({ retry }) => !retry).map((trace) => [trace.id, withError(trace, record.results)])),
            recovered: new Set(all.filter(({ retry, status }) => retry && status === 'passed').map(({ id }) => id)),
        };
    }
    finally {
        await scope.close();
    }
}
/** Takes the error from the record, where it is scrubbed. */
function withError(trace, rows) {
    const row = rows.find(({ title, project }) => title === trace.title && project === trace.project);
    return { ...trace, error: row?.error?.message.split('\n').filter(Boolean).slice(0, 6).join('\n') };
}


/***/ }),

/***/ 52152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ verifySpec)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47746);
/* harmony import */ var _round_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32209);
// Proves that a spec's tests can fail: two plain replays, then negative controls, each on a fresh stack.






async function verifySpec(options) {
    const file = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .projectFile */ .g7)(options.plan.root, options.spec);
    const spec = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(options.plan.root, file);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isFile()) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `There is no spec ${spec}.`, {
            fix: 'Give the path of one spec file, with no line number. `e2e-harness inspect` lists them.',
        });
    }
    const round = (name, suppressions) => {
        options.onRound?.(name);
        return (0,_round_js__WEBPACK_IMPORTED_MODULE_4__/* .play */ .Z)(options, file, suppressions);
    };
    const replays = [options.replay ?? (await round('replay 1 of 2')), await round('replay 2 of 2')];
    const tests = new Map(replays.flatMap(({ traces }) => [...traces]));
    const findings = new Map();
    const pending = new Map();
    for (const id of tests.keys()) {
        const judged = (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeReplays */ .IT)(replays.map(({ traces }) => traces.get(id)), options.checkpoints);
        const run = replays.find(({ traces }) => traces.get(id)?.status === 'failed')?.run;
        if (Array.isArray(judged))
            pending.set(id, judged);
        else
            findings.set(id, { ...judged, run });
    }
    while (pending.size) {
        const next = new Map([...pending].map(([id, [control]]) => [id, control]));
        const suppressions = Object.fromEntries([...next].map(([id, { action }]) => [id, action]));
        const control = await round('negative control, in which the tests should fail', suppressions);
        for (const [id, judged] of (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeControls */ .QW)(next, control.traces, control.recovered)) {
            const later = pending.get(id).slice(1);
            if ('action' in judged) {
                pending.set(id, [judged, ...later]);
                continue;
            }
            const refused = (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .isRefused */ .H0)(judged.outcome);
            findings.set(id, { ...judged, run: refused ? control.run : undefined });
            if (refused || !later.length)
                pending.delete(id);
            else
                pending.set(id, later);
        }
    }
    const results = [...tests.values()]
        .map(({ id, title, project, line }) => ({ title, project, line, ...findings.get(id) }))
        .sort((a, b) => a.line - b.line);
    if (results.every(({ outcome }) => outcome === 'skipped'))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('product', `No test of ${spec} ran.`);
    return { spec, ok: !results.some(({ outcome }) => (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .isRefused */ .H0)(outcome)), tests: results };
}


/***/ })

};
