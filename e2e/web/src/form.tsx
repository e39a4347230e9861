import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface FormProps {
  button: string;
  /** What it throws is shown as an error, and a string that it returns as a confirmation. */
  onSubmit(values: Record<string, string>): Promise<unknown>;
  inline?: boolean;
  children?: ComponentChildren;
}

export function Form({ button, onSubmit, inline, children }: FormProps) {
  const [state, setState] = useState<{ busy?: boolean; error?: string; done?: string }>({});

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const values = () => Object.fromEntries(new FormData(form)) as Record<string, string>;
    const sent = values();
    setState({ busy: true });
    try {
      const result = await onSubmit(sent);
      // Whatever was typed in the meantime stays.
      if (JSON.stringify(values()) === JSON.stringify(sent)) form.reset();
      setState({ done: typeof result === 'string' ? result : undefined });
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  }

  return (
    <form class={inline ? 'inline' : 'stacked'} onSubmit={submit}>
      {children}
      <button class="primary" disabled={state.busy}>
        {button}
      </button>
      {state.error && <p role="alert">{state.error}</p>}
      {state.done && <p role="status">{state.done}</p>}
    </form>
  );
}

export function Field({ label, name, type = 'text' }: { label: string; name: string; type?: string }) {
  return (
    <label>
      {label}
      <input name={name} type={type} required />
    </label>
  );
}
