// The recorder against small pages. Input that does not go through `act` counts as a person's.
import http from 'node:http';
import path from 'node:path';
import { chromium, expect as playwrightExpect } from '@playwright/test';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { act, navigate } from '../../src/mcp/recorder/actions.js';
import { checkpoint } from '../../src/mcp/recorder/checkpoint.js';
import { Recording } from '../../src/mcp/recorder/recording.js';
import { Scratch } from '../../src/mcp/recorder/scratch.js';
import { snapshot } from '../../src/mcp/recorder/snapshot.js';
import { Vault } from '../../src/mcp/recorder/vault.js';
import { bodyOf } from '../../src/mcp/spec/body.js';
import { literal } from '../../src/mcp/spec/literal.js';
import { specSource } from '../../src/mcp/spec/source.js';
import { project } from '../support/project.js';

const SECRET = 'correct horse 9!';
const patient = { timeoutMs: 30_000, signal: new AbortController().signal };
const brief = { ...patient, timeoutMs: 200 };
const pages = new Map();
const server = http.createServer((request, response) => {
  response.setHeader('content-type', 'text/html; charset=utf-8').end(`<!doctype html>${pages.get(request.url) ?? ''}`);
});
let browser, scratch, baseUrl;

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  baseUrl = `http://127.0.0.1:${server.address().port}`;
  const executablePath = findProgram('chromium-headless-shell', process.env) ?? findProgram('chromium', process.env);
  browser = await chromium.launch({ executablePath });
  scratch = await Scratch.open(browser, 'data-testid');
});
afterAll(async () => {
  await browser?.close();
  server.close();
});

async function record(html, more = {}, root = '/') {
  for (const entry of Object.entries({ '/': html, ...more })) pages.set(...entry);
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const vault = new Vault({ TEST_SECRET_1: SECRET });
  const page = await context.newPage();
  const recording = await Recording.attach({ page, scratch, vault, root, baseUrl, headed: true });
  await navigate(recording, '/', patient);
  return {
    page,
    look: () => snapshot(recording.page, vault),
    click: (target, options = {}) => act(recording, target, { method: 'click', args: [] }, { ...patient, ...options }),
    act: (target, method, ...args) => act(recording, target, { method, args }, patient),
    check: (request, patience = patient) =>
      checkpoint(recording, { description: 'the note is saved', ...request }, patience),
    /** The statements after the first `goto`. */
    async code() {
      await recording.settle();
      const options = { expressions: vault.expressions(), baseUrl, cwd: root, repeatable: true };
      return bodyOf(recording.steps, options)
        .flatMap(({ code }) => code || [])
        .slice(1);
    },
  };
}

const say = (text) => `document.body.append(Object.assign(document.createElement('p'), { textContent: '${text}' }))`;

test('locators are semantic and unique, through rows, shadow roots and nested frames of another origin', async () => {
  const app = await record(
    `<style>.icon::before { content: '+ ' }</style>
     <button>Save</button><button>Save all</button><button class=icon>Add</button><button hidden>Save</button>
     <ul><li><b>Milk</b> <button>Delete</button><li><b>Tea</b> <button>Delete</button></ul>
     <label>Start <input type=date></label><button data-testid=menu style="padding:9px"></button>
     <div id=host></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<button>Shadow</button>'</script>
     <iframe title=Outer src="${baseUrl.replace('127.0.0.1', 'localhost')}/outer"></iframe>`,
    { '/outer': '<iframe name=inner srcdoc="<button>Deep</button>"></iframe>' },
  );
  const ref = async (pattern) => ({ ref: new RegExp(`${pattern}.*?ref=(\\w+)`, 's').exec(await app.look())[1] });
  for (const pattern of ['"Save"', 'Add"', 'Tea.*?"Delete"', '"Shadow"', '"Deep"']) await app.click(await ref(pattern));
  await app.act({ label: 'Start' }, 'fill', '2027-01-02');
  await app.click({ testId: 'menu' });
  expect(await app.code()).toEqual([
    "await page.getByRole('button', { name: 'Save', exact: true }).click();",
    "await page.getByRole('button', { name: '+ Add' }).click();",
    "await page.getByRole('listitem').filter({ hasText: 'Tea' }).getByRole('button', { name: 'Delete' }).click();",
    "await page.getByRole('button', { name: 'Shadow' }).click();",
    `const outerFrame = page.getByTitle('Outer').contentFrame().locator('iframe[name="inner"]').contentFrame();`,
    "await outerFrame.getByRole('button', { name: 'Deep' }).click();",
    "await page.getByRole('textbox', { name: 'Start' }).fill('2027-01-02');",
    "await page.getByTestId('menu').click();",
  ]);
});

test('an element without a locator is not touched, and the error says what to add', async () => {
  const app = await record(
    `<button style="padding:9px" onclick="${say('done')}"></button><input><a href=#>Go</a><a href=#>Go</a>`,
  );
  const fixOf = (attempt) =>
    attempt.then(
      () => 'done',
      (error) => error.fix,
    );
  expect(await fixOf(app.click({ role: 'button' }))).toMatch(/<button> .*visible text, an aria-label or a data-testid/);
  expect(await fixOf(app.act({ role: 'textbox' }, 'fill', 'x'))).toMatch(/<input> .*a <label>/);
  expect(await fixOf(app.click({ ref: /link.*ref=(\w+)/.exec(await app.look())[1] }))).toMatch(
    /cannot be told from others/,
  );
  expect(await app.look()).not.toContain('done');
  expect(await app.code()).toEqual([]);
});

test("a person's input joins the agent's in order, tidied, with no secret in steps or snapshots", async () => {
  const { dir } = project({ 'files/a.txt': 'a' });
  const app = await record(
    `<table><tr><td><input aria-label=Name><td><input aria-label=Password type=password></table>
     <input aria-label=Token><select aria-label=Size><option>S<option>M</select><input aria-label=File type=file>
     <button onclick="this.remove()">Once</button><button>Twice</button><a href=/next>Next</a>`,
    { '/next': '<button>Agent</button>' },
    dir,
  );
  const { page } = app;
  await page.getByLabel('Name').click();
  await page.keyboard.type('Ann');
  await page.keyboard.press('Tab');
  // The agent looks while the password is half typed.
  await page.keyboard.type('t');
  expect((await app.code())[0]).toContain("getByRole('textbox'");
  await page.keyboard.type('yped  "unknown"');
  await page.getByLabel('Token').click();
  await page.keyboard.type(SECRET.slice(0, 9));
  await page.getByLabel('Password').evaluate((input) => (input.type = 'text'));
  expect(await app.look()).not.toMatch(/unknown|correct/);
  await page.keyboard.type(SECRET.slice(9));
  await page.keyboard.press('Enter');
  await page.getByLabel('Size').focus();
  await page.keyboard.press('ArrowDown');
  await page.getByLabel('File').setInputFiles(path.join(dir, 'files/a.txt'));
  await page.getByText('Once').click();
  await page.getByText('Twice').dblclick();
  await page.getByText('Next').click();
  await app.click({ text: 'Agent' });
  await page.goto(`${baseUrl}/typed`);
  expect(await app.code()).toEqual([
    "await page.getByRole('textbox', { name: 'Name' }).fill('Ann');",
    "await page.getByRole('textbox', { name: 'Password' }).fill(process.env.TEST_SECRET_2 ?? '');",
    "await page.getByRole('textbox', { name: 'Token' }).fill(process.env.TEST_SECRET_1 ?? '');",
    "await page.getByRole('textbox', { name: 'Token' }).press('Enter');",
    "await page.getByRole('combobox', { name: 'Size' }).selectOption('M');",
    "await page.getByRole('button', { name: 'File' }).setInputFiles('files/a.txt');",
    "await page.getByRole('button', { name: 'Once' }).click();",
    "await page.getByRole('button', { name: 'Twice' }).dblclick();",
    "await page.getByRole('link', { name: 'Next' }).click();",
    "await page.getByRole('button', { name: 'Agent' }).click();",
    "await page.goto('/typed');",
  ]);
});

describe('a checkpoint is refused for', () => {
  const go = '<button>Go</button>';
  const saved = { appears: { text: 'Saved' } };
  test.each([
    ['text that was already there', `<p>Saved</p>${go}`, saved, /before the last action/],
    [
      'one more of an old text, unless allowed',
      `<p>Saved</p><button onclick="${say('Saved')}">Go</button>`,
      saved,
      /1 then, 2 now/,
    ],
    [
      'an old text whose count does not rise',
      `<p>Saved</p>${go}`,
      { ...saved, allowPreexisting: true },
      /did not rise/,
    ],
    [
      'an old text that is drawn again',
      `<div id=d><p>Saved</p></div><button onclick="d.innerHTML += ''">Go</button>`,
      saved,
      /before/,
    ],
    ['an old text after a reload', '<p>Saved</p><a href=/>Go</a>', saved, /before/],
    ['an old text in an iframe', `<iframe title=F srcdoc=Saved></iframe>${go}`, saved, /before/],
    [
      'an old text in a shadow root',
      `<div><template shadowrootmode=open><p>Saved</p></template></div>${go}`,
      saved,
      /before/,
    ],
    ['part of an old text, in another case', `<p>UNSAVED changes</p>${go}`, saved, /before/],
    ["the button's own name", go, { appears: { role: 'button', name: 'Go' } }, /before/],
    [
      'text that is added hidden',
      `<button onclick="${say('Saved')}.hidden">Go</button><style>p{display:none}</style>`,
      saved,
      /did not appear/,
    ],
    ['an address that did not change', go, { url: '/' }, /address held/],
    ['the absence of what was never there', go, { gone: { text: 'Error' } }, /was not on the page/],
  ])('%s', async (_, html, request, reason) => {
    const app = await record(html);
    await app.click({ text: 'Go' });
    await expect(app.check(request, brief)).rejects.toThrow(reason);
  });

  test('no action at all, and for text that was only typed', async () => {
    const app = await record('<div contenteditable role=textbox aria-label=Note>.</div>');
    await expect(app.check(saved)).rejects.toThrow(/no action/);
    await app.act({ label: 'Note' }, 'fill', 'Saved');
    await expect(app.check(saved)).rejects.toThrow(/only the text that was typed/);
  });
});

test('checkpoints assert a change, through dialogs, choosers and new tabs, and the code runs', async () => {
  const { dir } = project({ 'a.txt': 'a' }, { git: false });
  const app = await record(
    `<p>Saved</p><p id=old>Old</p><p id=shy hidden>Shown</p><input id=file type=file hidden onchange="shy.hidden = false">
     <button onclick="if (confirm('Sure?')) { ${say('Saved')}; old.remove(); location.hash = 'done' }">Go</button>
     <button onclick="file.click()">Attach</button><a href=/tab target=_blank>Help</a>`,
    { '/tab': '<h1>Manual</h1>' },
    dir,
  );
  await app.click({ text: 'Go' });
  await app.check({ appears: { text: 'Saved' }, allowPreexisting: true });
  await app.check({ gone: { text: 'Old' } });
  await app.check({ url: '#done' });
  await app.act({ text: 'Attach' }, 'setInputFiles', [path.join(dir, 'a.txt')]);
  await app.check({ appears: { text: 'Shown' } });
  await app.click({ text: 'Help' });
  await app.check({ appears: { role: 'heading', name: 'Manual' } });
  const code = (await app.code()).join('\n');
  expect(code).toContain(
    "await expect.poll(() => noteSaved.count(), 'the note is saved').toBeGreaterThan(noteSavedBefore);",
  );
  expect(code).toContain('.toBeLessThan(noteSaved2Before)');

  const page = await browser.newContext().then((context) => context.newPage());
  onTestFinished(() => page.context().close());
  await page.goto(baseUrl);
  const replay = new Function('page', 'expect', `return (async () => {${code.replace('a.txt', `${dir}/a.txt`)}})()`);
  await replay(page, playwrightExpect.configure({ timeout: 30_000 }));
  expect(page.context().pages()).toHaveLength(2);
});

test('any text survives being written as code, and a secret in it is written by name', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\'"`\\${}\n\r\u2028 a😀') });
  const roundTrip = fc.property(text, text, fc.constantFrom('', SECRET), (start, end, middle) => {
    const code = literal(start + middle + end, new Map([[SECRET, 'process.env.S']]));
    expect(code).not.toContain(SECRET);
    expect(new Function('process', `return ${code}`)({ env: { S: SECRET } })).toBe(start + middle + end);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 300 });
  expect(literal({ 'a: f(), b': 1 })).toBe("{ 'a: f(), b': 1 }");
});

test('a continued test keeps its helpers and hooks, and loses its neighbours', () => {
  const file = (imports, tests) => `${imports} from './fixtures';
test.describe('group', () => {
  test.beforeEach(({ page }) => page.goto('/'));
${tests}
});
`;
  const source = file(
    "import { a } from 'a';\nimport { b, test }",
    `  test('first', () => a(b));
  test('second', async ({ user }) => {
    await user.signUp<string>();
  });
  test.skip('third', () => {});`,
  );
  expect(specSource({ title: 'more', body: ['await go();'], after: { source, line: 6 } })).toBe(
    file(
      'import { test }',
      `  test('more', async ({ page, user }) => {
    await user.signUp<string>();

    await test.step('more', async () => {
      await go();
    });
  });`,
    ),
  );
});
