export const id = 4801;
export const ids = [4801];
export const modules = {

/***/ 44741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ interruptSignal)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);



/**
 * Aborts on Ctrl-C, SIGTERM or a closed terminal. The second signal kills what is still winding down, and the record
 * is still written; the third leaves the clean-up to the watchdog.
 */
function interruptSignal() {
    const controller = new AbortController();
    let count = 0;
    const onSignal = () => {
        controller.abort(new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', 'Interrupted.', { source: 'interrupted' }));
        if (++count === 2)
            (0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .killAll */ .E7)();
        if (count > 2)
            process.exit(_record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.interrupted);
    };
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, onSignal);
    return controller.signal;
}


/***/ }),

/***/ 62160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ otherError),
/* harmony export */   OK: () => (/* binding */ kindOfError),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   g6: () => (/* binding */ differencesOf),
/* harmony export */   gy: () => (/* binding */ newFailures)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
// Says how a replay or a trial differs from the recorded run.

/** `jobs` are the records that were replayed, and `asked` the rows of the tests that were to run again. */
function differencesOf(jobs, asked, now) {
    const lines = jobs.flatMap((then) => [...ofCommit(then, now), ...ofTools(then, now)]);
    // A lane that broke has not looked for its tests.
    const broken = new Set(now.lanes.filter((lane) => lane.problems.length || !lane.startedAt).map(({ name }) => name));
    const found = new Set(now.results.map(({ lane, id }) => `${lane} ${id}`));
    const gone = asked.filter(({ lane, id }) => !found.has(`${lane} ${id}`) && !broken.has(lane));
    if (gone.length && now.verdict !== 'interrupted') {
        const titles = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(gone.map(({ title }) => JSON.stringify(title)));
        lines.push(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(gone.length, 'recorded test')} did not run, being no longer in the lane: ${titles}.`);
    }
    return [...new Set(lines)];
}
function ofCommit({ commit: then }, { commit: now }) {
    if (!then)
        return [];
    const [was, is] = [then.sha.slice(0, 12), now?.sha.slice(0, 12) ?? 'none'];
    return [
        ...(was === is ? [] : [`The commit was ${was}, and here it is ${is}.`]),
        ...(then.dirty ? ['The recorded run had uncommitted changes.'] : []),
        ...(now?.dirty && !then.dirty ? ['There are uncommitted changes here.'] : []),
    ];
}
function ofTools({ tools: then }, { tools: now }) {
    return Object.keys(then)
        .filter((name) => now[name] && now[name] !== then[name])
        .map((name) => `The version of ${name} was ${then[name]}, and here it is ${now[name]}.`);
}
/** Earlier tests that passed in the recorded run and fail now. Such a test may stop before it pollutes anything. */
function newFailures(before, failed) {
    const rows = before.filter((row) => row.status === 'pass' && failed.some(({ id }) => id === row.id));
    const titles = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(rows.map(({ title }) => JSON.stringify(title)));
    return rows.length ? [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rows.length, 'test')} before it passed then, and failed here: ${titles}.`] : [];
}
function headOf(message) {
    return message.trim().split('\n')[0] ?? '';
}
/** An error's first line, without the times, ports and counts that vary from run to run. */
function kindOfError(message) {
    return headOf(message).replace(/\d+/g, '0');
}
function otherError({ error }, message) {
    if (!error || message === undefined || kindOfError(error.message) === kindOfError(message))
        return [];
    return [`The recorded error was another: ${headOf(error.message)}`];
}


/***/ }),

/***/ 94470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ NoSuggestion),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   gJ: () => (/* binding */ lostIn),
/* harmony export */   nX: () => (/* binding */ awaitedBy)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _workspace_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90102);
/* harmony import */ var _query_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68702);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89021);
// Finds the lost locator of a failure: the call in a locator's chain that matched nothing on the saved page.




const WAITED_FOR = /^\s*- waiting for ((?:getBy|locator).*\))(?: to be \w+)?$/m;
/** Says why nothing is proposed. */
class NoSuggestion extends _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj {
    constructor(message, log) {
        super('usage', message, { log, fix: 'Read the failure: it may be a real bug. If it is not, edit the test.' });
    }
}
/** The calls of a chain, from the left. */
function chainOf(node) {
    return (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isCall */ .nT)(node) ? [...chainOf(node.callee.object), node] : [];
}
/** The locator that a failed test waited for in vain, as code. */
function awaitedBy({ error }) {
    const message = error?.message ?? '';
    return /resolved to/.test(message) ? undefined : WAITED_FOR.exec(message)?.[1];
}
function lostIn(row, page) {
    const awaited = awaitedBy(row);
    if (!awaited)
        throw new NoSuggestion(`"${row.title}" did not fail on a locator that matches nothing.`);
    if (!page.length)
        throw new NoSuggestion(`No page was saved with the failure of "${row.title}", or it was empty.`);
    const source = new _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Source */ .kL('locator.js', awaited);
    const calls = chainOf(source.nodes.find(_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isCall */ .nT));
    const queries = calls.flatMap((call) => (0,_query_js__WEBPACK_IMPORTED_MODULE_2__/* .queryOf */ .E2)(call) ?? []);
    const method = /\b(?:locator|page|frame)\.(\w+): /.exec(row.error?.message ?? '')?.[1];
    const action = method && !/^(waitFor|inner|text|get|input|is|evaluate)/.test(method) ? method : undefined;
    const picks = calls.some(({ callee }) => /^(first|last|nth)$/.test((0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(callee)));
    let matched;
    for (const [index, query] of queries.entries()) {
        const isScope = index < queries.length - 1;
        if ((0,_query_js__WEBPACK_IMPORTED_MODULE_2__/* .isByIdOrSelector */ .zz)(query) && isScope)
            continue;
        const among = query.method === 'filter' ? (matched ?? page) : (0,_query_js__WEBPACK_IMPORTED_MODULE_2__/* .inside */ .nx)(matched, page);
        matched = (0,_query_js__WEBPACK_IMPORTED_MODULE_2__/* .isByIdOrSelector */ .zz)(query) ? [] : (0,_query_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)(query, among);
        if (!matched.length)
            return { query, code: source.codeOf(query.call), scopes: queries.slice(0, index), isScope, picks, action, among };
    }
    throw new NoSuggestion(`The page seems to have what ${awaited} names, so it was not renamed.`);
}


/***/ }),

/***/ 61339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ ancestorsOf),
/* harmony export */   Z: () => (/* binding */ elementsOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
// The page at a failure, as a tree of elements.

const HEAD = /^([\w-]+)(?: ("(?:[^"\\]|\\.)*"))?(.*)$/s;
const NAMED_BY_CONTENT = /^(button|link|tab|menuitem\w*|option|treeitem|heading|row|cell|gridcell)$/;
/** In the order of the document. */
function elementsOf(snapshot) {
    const elements = [];
    const visit = (items, parent) => {
        if (!Array.isArray(items))
            return typeof items === 'string' ? items : '';
        const texts = items.map((item) => {
            const [head = '', content] = typeof item === 'string' ? [item] : (Object.entries(item)[0] ?? []);
            if (head === '/placeholder' && parent)
                parent.placeholder = String(content);
            const [, role, quoted = '""', marks = ''] = HEAD.exec(head) ?? [];
            if (!role)
                return '';
            const name = JSON.parse(quoted);
            const element = { role, name, text: '', active: marks.includes('[active]'), parent };
            elements.push(element);
            element.text = visit(content, element) || name;
            if (NAMED_BY_CONTENT.test(role))
                element.name ||= element.text;
            return element.text;
        });
        return texts.filter(Boolean).join(' ');
    };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(snapshot, { schema: 'failsafe' });
    if (!document.errors.length)
        visit(document.toJS());
    return elements;
}
/** Innermost first, without the element itself. */
function ancestorsOf({ parent }) {
    return parent ? [parent, ...ancestorsOf(parent)] : [];
}


/***/ }),

/***/ 81537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ decideProposal),
/* harmony export */   w4: () => (/* binding */ addProposal),
/* harmony export */   wV: () => (/* binding */ listProposals)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89021);
// Changes that are suggested, and that a person decides on. One JSON file each, in .e2e-harness/proposals/.








const common = {
    id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[0-9a-f]{12}$/),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['pending', 'approved', 'rejected']),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Why it is proposed. */
    reason: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
};
/** `file` is relative to the plan's folder. */
const place = { file: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive(), before: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().min(1), after: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() };
const schema = zod__WEBPACK_IMPORTED_MODULE_7__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        ...common,
        kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('locator'),
        ...place,
        /** Every change. Without it, as 1.0 stored them, `before` is replaced on that one line. */
        edits: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ...place, within: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), nth: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(), of: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr() })).optional(),
        /** The same for proposals that are alternatives to each other. */
        group: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
        /** The place among the alternatives, from 0. */
        rank: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().optional(),
    }),
    // Stored by 1.0: a flow that no test seemed to cover. Approving it changes no file.
    zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ...common, kind: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz('flow'), url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), steps: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()) }),
]);
/** Newest first, and alternatives best first. An approved edit that was reverted is pending again. */
function listProposals(root) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '.e2e-harness', 'proposals');
    const all = (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(dir) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir) : []).flatMap((name) => schema.safeParse((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, name))).data ?? []);
    const applied = all.filter((each) => each.status === 'approved' && !isReverted(root, each));
    const taken = new Set(applied.map(groupOf));
    const statusOf = (each) => each.status === 'rejected' || applied.includes(each)
        ? each.status
        : taken.has(groupOf(each))
            ? 'closed'
            : 'pending';
    all.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
    const newest = new Map(all.map((each) => [groupOf(each), each.createdAt]));
    const rankOf = (each) => (each.kind === 'locator' && each.rank) || 0;
    return all
        .sort((a, b) => newest.get(groupOf(b)).localeCompare(newest.get(groupOf(a))) ||
        groupOf(a).localeCompare(groupOf(b)) ||
        rankOf(a) - rankOf(b))
        .map((each) => ({ ...each, status: statusOf(each) }));
}
/** The same change suggested twice is one proposal, and stays rejected if it was. */
function addProposal(root, content) {
    const id = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(JSON.stringify(content.kind === 'locator' ? (content.edits ?? content) : content)).slice(0, 12);
    const known = listProposals(root).find((each) => each.id === id);
    if (known?.status === 'rejected')
        return known;
    const proposal = { ...content, id, status: 'pending', createdAt: new Date().toISOString() };
    save(root, proposal);
    return listProposals(root).find((each) => each.id === id) ?? proposal;
}
/** Approving a locator makes all its edits, or none if the code of one has changed since. */
function decideProposal(root, id, status) {
    const all = listProposals(root);
    const proposal = all.find((each) => each.id === id);
    if (!proposal)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('usage', `There is no proposal ${id}.`);
    if (proposal.status === status)
        return proposal;
    if (proposal.status !== 'pending')
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('usage', `This proposal is already ${proposal.status}.`);
    const decided = { ...proposal, status };
    if (status === 'approved' && decided.kind === 'locator') {
        for (const [file, text] of editedFiles(root, decided))
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .projectFile */ .g7)(root, file), text);
        // An alternative may be stored as approved although its edit was reverted.
        for (const other of all.filter((each) => groupOf(each) === groupOf(proposal) && each.status === 'pending'))
            save(root, { ...other, status: 'pending' });
    }
    save(root, decided);
    return decided;
}
function groupOf(proposal) {
    if (proposal.kind === 'flow')
        return proposal.id;
    return proposal.group ?? [proposal.file, proposal.line, proposal.before].join(':');
}
/** The new text of each file. */
function editedFiles(root, change) {
    const texts = new Map();
    for (const file of new Set((change.edits ?? [change]).map((edit) => edit.file))) {
        const source = new _source_js__WEBPACK_IMPORTED_MODULE_6__/* .Source */ .kL(file, (0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .readEditable */ .RC)(root, file));
        const found = change.edits
            ? change.edits.filter((edit) => edit.file === file).map((edit) => ({ ...edit, span: source.find(edit) }))
            : [{ ...change, span: findOnLine(source, change) }];
        const changes = found.map(({ span, line, after }) => {
            if (span)
                return [span, after];
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('usage', `${file}:${line} has changed since this was proposed.`, {
                fix: 'Reject it, run the test again and ask for a new suggestion.',
            });
        });
        texts.set(file, source.with(changes));
    }
    return texts;
}
/**
 * For a proposal that 1.0 stored. Its title starts with the test's, which shows if another test has moved onto the
 * line.
 */
function findOnLine(source, { line, before, title }) {
    const lines = source.text.split(/(?<=\n)/);
    const column = lines[line - 1]?.indexOf(before) ?? -1;
    if (column < 0)
        return undefined;
    const start = lines.slice(0, line - 1).join('').length + column;
    const node = source.nodes.findLast((each) => each.start <= start && start < each.end);
    const test = node && source.scopesOf(node).find(({ isTest }) => isTest);
    return !test || ` › ${title}`.includes(` › ${test.name}: `) ? [start, start + before.length] : undefined;
}
function isReverted(root, proposal) {
    if (proposal.kind === 'flow')
        return false;
    try {
        // The console asks every second, so a search of the text comes before any parsing.
        const [text, [firstLine = '']] = [(0,_source_js__WEBPACK_IMPORTED_MODULE_6__/* .readEditable */ .RC)(root, proposal.file), proposal.before.split('\n')];
        if (!text.includes(firstLine))
            return false;
        if (!proposal.edits && text.split('\n')[proposal.line - 1]?.includes(proposal.after))
            return false;
        return editedFiles(root, proposal).size > 0;
    }
    catch {
        return false;
    }
}
function save(root, proposal) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .stateDir */ .Pn)(root), 'proposals', `${proposal.id}.json`);
    (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)(file, `${JSON.stringify(proposal, null, 2)}\n`);
}


/***/ }),

/***/ 68702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   E2: () => (/* binding */ queryOf),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   ZI: () => (/* binding */ rolesFor),
/* harmony export */   bT: () => (/* binding */ textFor),
/* harmony export */   nx: () => (/* binding */ inside),
/* harmony export */   y_: () => (/* binding */ isArea),
/* harmony export */   zz: () => (/* binding */ isByIdOrSelector)
/* harmony export */ });
/* harmony import */ var _workspace_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90102);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61339);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89021);
// One call of a locator's chain, read from code or from an error, and what it matches on a saved page.



const FINDS = /^(getBy(Role|Label|Placeholder|Text|TestId|Title|AltText)|locator)$/;
/** Roles that can stand in for each other. */
const KINDS = {
    press: ['button', 'link', 'menuitem', 'tab'],
    type: ['textbox', 'searchbox', 'spinbutton', 'combobox', 'slider'],
    choose: ['combobox', 'listbox'],
    tick: ['checkbox', 'switch', 'radio', 'menuitemcheckbox', 'menuitemradio'],
    area: ['form', 'dialog', 'alertdialog', 'region', 'navigation', 'group', 'tabpanel', 'table', 'list', 'menu'],
};
const FIELDS = [...KINDS.type, ...KINDS.choose, ...KINDS.tick];
function optionOf(options, name) {
    const properties = (options?.properties ?? []);
    return properties.find(({ key }) => (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(key) === name)?.value;
}
function valueOf(node) {
    if (node?.type === 'StringLiteral')
        return node.value;
    if (node?.type === 'RegExpLiteral')
        return new RegExp(node.pattern, String(node.flags).replace(/[gy]/g, ''));
    const parts = node?.type === 'TemplateLiteral' ? partsOf(node) : [];
    return parts.length === 1 ? parts[0] : undefined;
}
/** The texts around a template's expressions. */
function partsOf(template) {
    return template.quasis.map(({ value }) => String(value.cooked));
}
/** `filter({ hasText })` counts too. */
function queryOf(call) {
    if (!(0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isCall */ .nT)(call))
        return undefined;
    const [method, [first, second]] = [(0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(call.callee), (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentsOf */ .aX)(call)];
    if (!FINDS.test(method) && method !== 'filter')
        return undefined;
    const role = method === 'getByRole' ? String(valueOf(first) ?? '') : undefined;
    const argument = method === 'filter' ? optionOf(first, 'hasText') : role === undefined ? first : optionOf(second, 'name');
    return { method, role, text: valueOf(argument), exact: optionOf(second, 'exact')?.value === true, call, argument };
}
/** A test id or a selector, of which a saved page shows nothing. */
function isByIdOrSelector({ method }) {
    return method === 'getByTestId' || method === 'locator';
}
function matchesText({ text, exact }, actual) {
    if (typeof text !== 'string')
        return text?.test(actual) ?? true;
    return exact ? actual === text : actual.toLowerCase().includes(text.toLowerCase());
}
/** What the query's text is compared with. */
function textFor({ method }, element) {
    if (method === 'getByPlaceholder')
        return element.placeholder ?? element.name;
    return method === 'getByText' || method === 'filter' ? element.text : element.name;
}
function inside(scopes, page) {
    return scopes ? page.filter((each) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .G)(each).some((outer) => scopes.includes(outer))) : page;
}
function select(query, elements) {
    const isOfKind = ({ role }) => {
        if (query.method === 'getByPlaceholder')
            return FIELDS.includes(role);
        if (query.method === 'getByLabel')
            return role !== 'text' && role !== 'heading';
        return !query.role || role === query.role;
    };
    return elements.filter((each) => isOfKind(each) && matchesText(query, textFor(query, each)));
}
function isArea(role = '') {
    return KINDS.area.includes(role);
}
/** The roles that the element may have now. None for a heading, a row or a message: those are content. */
function rolesFor({ role, method }, action = '') {
    if (role)
        return Object.values(KINDS).flatMap((roles) => (roles.includes(role) ? roles : []));
    if (/^(fill|clear|type|pressSequentially)$/.test(action))
        return KINDS.type;
    if (/^(check|uncheck|setChecked)$/.test(action))
        return KINDS.tick;
    if (action === 'selectOption')
        return KINDS.choose;
    if (method === 'getByPlaceholder')
        return KINDS.type;
    return method === 'getByText' ? [...KINDS.press, ...KINDS.tick] : [...KINDS.press, ...FIELDS];
}


/***/ }),

/***/ 89021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RC: () => (/* binding */ readEditable),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   kL: () => (/* binding */ Source),
/* harmony export */   nT: () => (/* binding */ isCall)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _workspace_code_edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93360);
/* harmony import */ var _workspace_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90102);
// A file of test code as syntax, and edits that find their place again after lines have moved.





const FUNCTION = /Function|Method/;
const DECLARES = /^(FunctionDeclaration|Class(Declaration|Method|Property)|Object(Method|Property)|VariableDeclarator)$/;
const lineOf = (node) => node.loc.start.line;
const argumentsOf = (call) => call.arguments;
const isCall = (node) => /^(Optional)?CallExpression$/.test(node?.type ?? '');
/** A node's range in the text. For a method call, the range leaves out the object that it is called on. */
function spanOf(node) {
    const method = isCall(node) ? node.callee.property : undefined;
    return [(method ?? node).start, node.end];
}
class Source {
    file;
    text;
    nodes;
    parents = new Map();
    constructor(file, text) {
        this.file = file;
        this.text = text;
        this.nodes = (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .nodesOf */ .Nh)(file, text) ?? [];
        for (const node of this.nodes)
            for (const child of Object.values(node).flat())
                this.parents.set(child, node);
    }
    parentOf(node) {
        return this.parents.get(node);
    }
    /** Line ends are `\n`, whatever the file has. */
    codeOf(node) {
        return this.text.slice(...spanOf(node)).replaceAll('\r\n', '\n');
    }
    /** The name of the variable, field or function that a node is the value of. */
    holderOf(node) {
        const parent = this.parentOf(node);
        if (!parent)
            return '';
        if (parent.type === 'AssignmentExpression')
            return (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(parent.left);
        if (DECLARES.test(parent.type))
            return (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(parent.id ?? parent.key);
        return /^TS(As|Satisfies)/.test(parent.type) ? this.holderOf(parent) : '';
    }
    /** The titles of the tests and the names of the functions around a node, outermost first. */
    scopesOf(node) {
        const parent = this.parentOf(node);
        const outer = parent ? this.scopesOf(parent) : [];
        if (!FUNCTION.test(node.type) && node.type !== 'ClassDeclaration')
            return outer;
        if (!isCall(parent))
            return [...outer, { name: (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(node.id ?? node.key) || this.holderOf(node), isTest: false }];
        const [title] = argumentsOf(parent);
        if (title?.type === 'StringLiteral')
            return [...outer, { name: title.value, isTest: /^(test|it)$/.test((0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(parent.callee)) }];
        return [...outer, { name: title?.type === 'TemplateLiteral' ? this.codeOf(title) : '', isTest: false }];
    }
    within(node) {
        return this.scopesOf(node)
            .flatMap(({ name }) => name || [])
            .join(' › ');
    }
    edit(node, after) {
        const [before, within] = [this.codeOf(node), this.within(node)];
        const alike = this.alike(before, within);
        const line = this.text.slice(0, spanOf(node)[0]).split('\n').length;
        return { file: this.file, line, before, after, within, nth: alike.indexOf(node), of: alike.length };
    }
    /** Nothing if the code has changed so that the place is not certain. */
    find({ before, within, nth, of }) {
        const alike = this.alike(before, within);
        return alike.length === of && alike[nth] ? spanOf(alike[nth]) : undefined;
    }
    /** A new line in `after` ends as the file's lines do. */
    with(changes) {
        const ending = this.text.includes('\r\n') ? '\r\n' : '\n';
        return (0,_workspace_code_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceSpans */ .G)(this.text, changes.map(([span, after]) => [span, after.replaceAll('\n', ending)]));
    }
    alike(code, within) {
        const isPiece = (node) => isCall(node) || /Literal$|^Identifier$/.test(node.type);
        return this.nodes
            .filter((node) => isPiece(node) && this.codeOf(node) === code && this.within(node) === within)
            .sort((a, b) => spanOf(a)[0] - spanOf(b)[0]);
    }
}
/** A missing file is empty. Throws for one that could not be written back byte for byte. */
function readEditable(root, file) {
    const target = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .projectFile */ .g7)(root, file);
    const bytes = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(target) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(target) : Buffer.alloc(0);
    const text = bytes.toString();
    if (Buffer.from(text).equals(bytes))
        return text;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('usage', `${file} is not UTF-8, so it cannot be edited safely.`, { fix: 'Save it as UTF-8.' });
}


/***/ }),

/***/ 18194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ HISTORY_FILE),
/* harmony export */   Kk: () => (/* binding */ localHistory),
/* harmony export */   L7: () => (/* binding */ LOCAL_RECORDS),
/* harmony export */   qu: () => (/* binding */ historyBefore)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96911);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75267);
// Reads the history of a run: from the artifact for a CI run, and from earlier records for a local run.




/** The file in an artifact, beside the record, that holds the history. */
const HISTORY_FILE = 'history.json';
const LOCAL_RECORDS = 100;
/** The tests' results before this run, for `pastOf`. */
function historyBefore(run, root) {
    if (run.isLocal)
        return localHistory(root, run.record);
    const slices = run.folders.map((folder) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, HISTORY_FILE)));
    return (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .joinSlices */ .ij)(slices.map((slice) => ({ defaultBranch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .toLedger */ .bP)(slice?.defaultBranch), branch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .toLedger */ .bP)(slice?.branch) })));
}
/** The history in the project's older records of the same plan. */
function localHistory(root, { id, plan }) {
    const earlier = (0,_record_store_js__WEBPACK_IMPORTED_MODULE_2__/* .listRuns */ .v)(root)
        .filter((other) => other < id)
        .slice(0, LOCAL_RECORDS)
        .map((other) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join((0,_record_store_js__WEBPACK_IMPORTED_MODULE_2__/* .runsDir */ .AM)(root), other, 'run.json')))
        .filter((record) => record?.version === 1 && record.plan?.name === plan.name);
    return { defaultBranch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyLedger */ .Hg)(), branch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .withRecords */ .lm)((0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyLedger */ .Hg)(), earlier.reverse()) };
}


/***/ }),

/***/ 94621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ differenceLines),
/* harmony export */   dc: () => (/* binding */ diagnosisLines),
/* harmony export */   oz: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _diagnose_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62160);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72367);
// A diagnosis as text for a terminal.




function progressLine({ doing, total, done, failed }) {
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(done ? `  ${done} of ${total} done, ${failed} failed` : `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(total, 'trial')}: ${doing}`);
}
function differenceLines(differences, colors) {
    if (!differences.length)
        return [];
    return ['', colors.yellow('Not as in the recorded run:'), ...differences.map((line) => `  ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(line)}`)];
}
function diagnosisLines(diagnosis, colors, invocation) {
    const { finding, summary, advice, thin, counts, trials, evidence, test, run } = diagnosis;
    const shares = counts.map(({ failed, trials: made }) => `${failed} of ${made}`);
    const width = Math.max(...shares.map(({ length }) => length));
    const others = trials - counts.reduce((sum, count) => sum + count.trials, 0);
    const show = (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'replay', diagnosis.replay);
    return [
        '',
        `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .testLabel */ .xW)(test)} ${colors.dim(`(${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .laneLabel */ .h9)(test)}, run ${run})`)}`,
        `${colors.bold(finding)}: ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(summary)}`,
        thin ? colors.yellow(`The evidence is thin. ${thin}`) : advice,
        '',
        ...counts.map(({ condition }, at) => `  failed ${shares[at]?.padStart(width)}  ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(condition)}`),
        ...(others ? [colors.dim(`  and ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(others, 'trial')} to narrow it down`)] : []),
        '',
        ...(evidence
            ? [
                `  error:     ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_diagnose_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .headOf */ .Uo)(evidence.error))}`,
                `  evidence:  ${(0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'report', evidence.run)}`,
                `  reproduce: ${show}`,
            ]
            : [`  try: ${show}`]),
        ...differenceLines(diagnosis.differences, colors),
    ];
}


/***/ }),

/***/ 93360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ replaceSpans),
/* harmony export */   X: () => (/* binding */ escapeForQuote)
/* harmony export */ });
// Changes to the text of JavaScript or TypeScript, which leave the rest of the text as it is.
/** The spans must not overlap. */
function replaceSpans(text, splices) {
    return splices
        .toSorted(([[a]], [[b]]) => b - a)
        .reduce((rest, [[start, end], replacement]) => rest.slice(0, start) + replacement + rest.slice(end), text);
}
/** The text as it must stand between two `quote` characters: `'`, `"` or a backtick. */
function escapeForQuote(text, quote) {
    const escaped = JSON.stringify(text)
        .slice(1, -1)
        .replace(/\\(.)/g, (whole, next) => (next === '"' ? next : whole))
        .replace(/[\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
    return escaped.replace(quote === '`' ? /`|\$\{/g : new RegExp(quote, 'g'), '\\$&');
}


/***/ })

};
