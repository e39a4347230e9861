// Runs inside Playwright: wraps the methods of an object or of a built-in module.
import { syncBuiltinESMExports } from 'node:module';

type Wrapper = (call: (args: unknown[]) => unknown, args: unknown[], method: string) => unknown;

/** Calls `wrapper` in place of each of these methods. Its `call` is the original. */
export function callAround(owner: object, methods: string[], wrapper: Wrapper): void {
  const members = owner as Record<string, unknown>;
  for (const method of methods) {
    const original = members[method];
    if (typeof original !== 'function') continue;
    members[method] = new Proxy(original, {
      apply: (target, self, args: unknown[]) => wrapper((given) => Reflect.apply(target, self, given), args, method),
    });
  }
  syncBuiltinESMExports();
}

/** Calls `listener` before each of these methods, and changes nothing else. */
export function callBefore(
  owner: object,
  methods: string[],
  listener: (args: unknown[], method: string) => void,
): void {
  callAround(owner, methods, (call, args, method) => {
    listener(args, method);
    return call(args);
  });
}
