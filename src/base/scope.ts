import { messageOf } from './errors.js';

type Undo = () => unknown;

/** A lifetime. Teardown is registered before set-up, and unwinds in reverse, past errors. */
export class Scope {
  private readonly steps: Undo[] = [];
  private closing?: Promise<string[]>;

  /** Throws once the scope is closing, so that nothing starts which nobody would stop. */
  defer(undo: Undo): void {
    if (this.closing) throw new Error('Stopped before this step began.');
    this.steps.push(undo);
  }

  /** A shorter lifetime, which ends with this one at the latest. */
  child(): Scope {
    const child = new Scope();
    this.defer(async () => {
      const failures = await child.close();
      if (failures.length) throw new Error(failures.join('; '));
    });
    return child;
  }

  /** Never rejects: it resolves to what could not be undone. Later calls share the first one's result. */
  close(): Promise<string[]> {
    return (this.closing ??= this.unwind());
  }

  private async unwind(): Promise<string[]> {
    const failures: string[] = [];
    for (const undo of this.steps.splice(0).reverse()) {
      try {
        await undo();
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
    return failures;
  }
}
