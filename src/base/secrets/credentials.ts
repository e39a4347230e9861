// Tells which variables, and which parts of a URL or DSN, are credentials although nobody declared them.
import fs from 'node:fs';

const SHORTEST_CREDENTIAL = 8;

const CREDENTIAL_WORD = /(PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY)S?(_|\d|$)/;
/** Words that mean a credential only at the end of a name. */
const CREDENTIAL_END = /(_PWD|(^|_)(PW|PASS|KEY|AUTH|AUTHORIZATION|PAT|JWT|COOKIE|SALT))(_?\d+|_B(ASE)?64)?$/;
/** Names of something about a credential, and of keys that open nothing. */
const ABOUT_CREDENTIAL =
  /_(FILE|PATH|DIR|SOCK|URL|URI|ENDPOINT|HOST|NAME|USER|USERNAME|ID|TYPE|MODE|HEADER|ISSUER|TTL|EXPIRY|PROVIDER|STORE)$/;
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
export function namesCredential(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toUpperCase();
  return (
    (CREDENTIAL_WORD.test(words) || CREDENTIAL_END.test(words)) && !ABOUT_CREDENTIAL.test(words) && !PUBLIC.test(words)
  );
}

/** Whether a value that nobody declared can be removed everywhere without taking ordinary text with it. */
export function isDistinctive(value: string): boolean {
  return value.length >= SHORTEST_CREDENTIAL && !PLACEHOLDER.test(value);
}

/** The credentials among variables, or among the fields of a JSON key file. */
export function credentialsIn(variables: object): string[] {
  return Object.entries(variables).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value !== 'string') return [];
    const isPath = (): boolean => /^\.{0,2}\//.test(value) && fs.existsSync(value);
    const whole = namesCredential(name) && isDistinctive(value) && !VARIABLE.test(value) && !isPath();
    return whole ? [value, ...passwordsIn(value)] : passwordsIn(value);
  });
}

/** The credentials inside a URL, a DSN or a JSON object. */
export function passwordsIn(value: string): string[] {
  if (value.startsWith('{')) return credentialsIn(orElse(() => JSON.parse(value) as object, {}));
  return PASSWORD_IN_VALUE.flatMap((pattern) => [...value.matchAll(pattern)]).flatMap(({ groups }) => {
    const { user = '', password = '' } = groups ?? {};
    if (VARIABLE.test(password)) return [];
    // A password like `root` is removed only where it stands as a password.
    const ordinary = !isDistinctive(password) && /^([a-z]*|\d*|.{0,3})$/.test(password);
    return ordinary ? [user + password] : [password, percentDecoded(password)];
  });
}

export function percentDecoded(value: string): string {
  return orElse(() => decodeURIComponent(value), value);
}

function orElse<T>(parse: () => T, fallback: T): T {
  try {
    return parse();
  } catch {
    return fallback;
  }
}
