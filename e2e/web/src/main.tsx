import { render } from 'preact';
import { App } from './app';
import { changes, loadSession, showError } from './store';

const root = document.getElementById('app')!;
// Rendering at once, in the task that changes the address, leaves no frame with the old screen under the new URL.
const draw = () => render(<App />, root);

await loadSession().catch(showError);
root.replaceChildren();
changes.addEventListener('change', draw);
draw();
