// What a Playwright config seems to say, read from its source: nothing is run, so its packages need not be installed.
// These are guesses, for proposals, hints and `inspect`. No run depends on them.
import { readText } from '../base/disk.js';
import { type Node, nodesOf } from '../workspace/syntax.js';

export interface ConfigSource {
  testDir?: string;
  baseURL?: string;
  /** The config has a `baseURL` whose value only running it would show. */
  computedBaseURL: boolean;
  webServer: boolean;
  /** The `command` of each `webServer`, where it is plain text. */
  serverCommands: string[];
  globalSetup: boolean;
  storageState: boolean;
  /** The config's own filters decide which files hold tests, so file names alone do not tell. */
  filtersFiles: boolean;
}

export function readConfigSource(file: string): ConfigSource {
  const source = readText(file);
  // A config that cannot be parsed says nothing here; Playwright explains it when it runs.
  const nodes = nodesOf(file, source) ?? [];
  const pairs = (type: string, name: string, value: string): [unknown, Node][] =>
    nodes.flatMap((node) => {
      const key = node[name] as Node | undefined;
      return node.type === type && node[value]
        ? [[key?.name ?? key?.value, node[value] as Node] as [unknown, Node]]
        : [];
    });
  const constants = new Map(pairs('VariableDeclarator', 'id', 'init'));
  const properties = pairs('ObjectProperty', 'key', 'value');
  const valuesOf = (name: string): Node[] => properties.filter(([key]) => key === name).map(([, value]) => value);
  const textsOf = (name: string): (string | undefined)[] => valuesOf(name).map((node) => defaultOf(node, constants));
  const baseURL = textsOf('baseURL').find(Boolean);
  const testDirs = textsOf('testDir');
  const isForSetup = (node: Node): boolean => /setup|teardown/.test(source.slice(Number(node.start), Number(node.end)));
  return {
    testDir: testDirs.length === 1 ? testDirs[0] : undefined,
    baseURL: baseURL && withScheme(baseURL),
    computedBaseURL: !baseURL && valuesOf('baseURL').length > 0,
    webServer: valuesOf('webServer').length > 0,
    serverCommands: textsOf('command').filter((command) => command !== undefined),
    globalSetup: valuesOf('globalSetup').length > 0,
    storageState: valuesOf('storageState').length > 0,
    filtersFiles:
      testDirs.length > 1 ||
      testDirs.includes(undefined) ||
      nodes.some(
        ({ type, source: from }) => type === 'ImportDeclaration' && /config/.test(String((from as Node).value)),
      ) ||
      ['grep', 'grepInvert', 'testIgnore'].some((name) => valuesOf(name).length) ||
      !valuesOf('testMatch').every(isForSetup),
  };
}

/** A host without a scheme, such as `localhost:3000`, is taken for plain HTTP, as a browser takes it. */
function withScheme(url: string): string {
  return /^([a-z][a-z\d+.-]*:\/)?\//i.test(url) ? url : `http://${url}`;
}

/** An expression's value when no variable of the environment is set. */
function defaultOf(node: Node, constants: Map<unknown, Node>, depth = 0): string | undefined {
  const of = (inner: unknown): string | undefined =>
    inner && depth < 10 ? defaultOf(inner as Node, constants, depth + 1) : undefined;
  const joined = (parts: (string | undefined)[]): string | undefined =>
    parts.includes(undefined) ? undefined : parts.join('');
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
      return String(node.value);
    case 'Identifier':
      return of(constants.get(node.name));
    case 'LogicalExpression':
      return node.operator === '&&' ? undefined : (of(node.left) ?? of(node.right));
    case 'BinaryExpression':
      return node.operator === '+' ? joined([of(node.left), of(node.right)]) : undefined;
    case 'CallExpression':
      return /^(Number|String|parseInt)$/.test(String((node.callee as Node).name))
        ? of((node.arguments as Node[])[0])
        : undefined;
    case 'TemplateLiteral': {
      const inserts = node.expressions as Node[];
      const texts = node.quasis as { value: { cooked: string } }[];
      return joined(texts.flatMap(({ value }, at) => [value.cooked, inserts[at] ? of(inserts[at]) : '']));
    }
    default:
      return undefined;
  }
}
