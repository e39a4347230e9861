// The addresses of a stack's services. The kit reads only documented variables, so its version need not be the
// engine's.

export function requireVariable(name: string, fix: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. ${fix}`);
  return value;
}

function serviceVariable(service: string, ...suffix: string[]): string {
  const name = ['E2E', service, ...suffix].join('_').toUpperCase().replaceAll('-', '_');
  return requireVariable(name, `Run the test through e2e-harness, in a lane that needs the service "${service}".`);
}

/** A service's address, such as `http://127.0.0.1:40123`, with `path` after it. */
export function serviceUrl(service: string, path = ''): string {
  const base = serviceVariable(service, 'URL').replace(/\/$/, '');
  return path ? `${base}/${path.replace(/^\//, '')}` : base;
}

/** A service's own port, or one of those named under its `ports`. */
export function servicePort(service: string, name?: string): number {
  return Number(name ? serviceVariable(service, name, 'PORT') : serviceVariable(service, 'PORT'));
}
