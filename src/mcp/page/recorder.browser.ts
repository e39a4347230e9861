// Runs in every frame of the recorded page, and reports what a person does there.
import { freeze, momentOf, pathOf } from './freeze.js';
import { API, BINDING, type PageEvent, type RecordedWindow } from './types.js';

const ROLES = `button link checkbox radio switch tab option combobox textbox treeitem menuitem menuitemcheckbox
  menuitemradio`.split(/\s+/);
const CLICKABLE = `a[href],button,input,select,textarea,summary,label,[contenteditable],[onclick],${ROLES.map((role) => `[role=${role}]`).join()}`;
const NOT_TYPED_INTO = /^(button|submit|reset|image|checkbox|radio|file)$/;
const DRAG_PIXELS = 8;

const page = window as unknown as RecordedWindow;
const passwordFields = new WeakSet<Element>();
let claimed: Element | undefined;
let typingIn: Element | undefined;
let pressed: { click: PageEvent; x: number; y: number } | undefined;

function report(event: PageEvent): void {
  if (event.kind !== 'fill') typingIn = undefined;
  page[BINDING](event).catch(() => undefined);
}

function listen<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K], element: HTMLElement) => void,
): void {
  const trusted = (event: WindowEventMap[K]): void => {
    if (event.isTrusted) listener(event, event.composedPath()[0] as HTMLElement);
  };
  window.addEventListener(type, trusted, true);
}

function takesText(element: HTMLElement): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TYPED_INTO.test(element.type);
  return element instanceof HTMLTextAreaElement || element.isContentEditable;
}

/** A field stays a password when a "show" button changes its type. */
function isPassword(element: Element): boolean {
  if (element.matches('input[type=password],input[autocomplete$=-password]')) passwordFields.add(element);
  return passwordFields.has(element);
}

function isClaimed(event: Event): boolean {
  const element = event.composedPath()[0] as Element;
  return !!claimed && (!claimed.isConnected || event.composedPath().includes(claimed) || element.contains(claimed));
}

function inputsOf(root: Document | ShadowRoot): HTMLInputElement[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.shadowRoot) return inputsOf(element.shadowRoot);
    return element instanceof HTMLInputElement ? [element] : [];
  });
}

// A menu may open, or the element go, as soon as the button is down: so that is the moment to copy.
function onPointerDown(event: PointerEvent, element: HTMLElement): void {
  const path = event.composedPath().filter((each) => each instanceof Element);
  const pointed = (each: Element): boolean => getComputedStyle(each).cursor === 'pointer';
  const clickable =
    path.find((each) => each.matches(CLICKABLE)) ?? (pointed(element) ? path.findLast(pointed) : undefined);
  const control = clickable instanceof HTMLLabelElement ? clickable.control : undefined;
  const target = control && control.offsetWidth > 1 ? control : (clickable ?? element);
  pressed = undefined;
  if (event.button === 1 || target.matches('html,body,select,input[type=file],input[type=range]')) return;
  const how = { right: event.button === 2, claimed: isClaimed(event), inert: !clickable };
  const click: PageEvent = { kind: 'click', moment: momentOf(target), ...how };
  if (how.right) report(click);
  else pressed = { click, x: event.screenX, y: event.screenY };
}

function onPointerUp(event: PointerEvent): void {
  if (pressed && Math.hypot(event.screenX - pressed.x, event.screenY - pressed.y) < DRAG_PIXELS) report(pressed.click);
  pressed = undefined;
}

function onInput(_event: Event, element: HTMLElement): void {
  if (element instanceof HTMLSelectElement) {
    const labels = [...element.selectedOptions].map((option) => option.label);
    report({ kind: 'select', moment: momentOf(element), labels });
  } else if (element instanceof HTMLInputElement && element.type === 'file') {
    const files = [...(element.files ?? [])].map(({ name, size }) => ({ name, size }));
    report({ kind: 'upload', moment: momentOf(element), files, hidden: element.offsetWidth <= 1 });
  } else if (takesText(element)) {
    const value = element.isContentEditable ? element.innerText : (element as HTMLInputElement).value;
    const moment = typingIn === element ? undefined : momentOf(element);
    report({ kind: 'fill', moment, value, password: isPassword(element) });
    typingIn = element;
  }
}

/** Keys that only edit text or choose an option are left to the step that records the result. */
function onKeyDown(event: KeyboardEvent, element: HTMLElement): void {
  const { key } = event;
  if (/^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/.test(key) || event.isComposing) return;
  const multiline = element instanceof HTMLTextAreaElement || element.isContentEditable;
  const command = /^(Enter|Escape|Tab)$/.test(key) || (!multiline && /^Arrow(Up|Down)$/.test(key));
  if (takesText(element) ? !command : element instanceof HTMLSelectElement) return;
  const focused = element !== document.body && element !== document.documentElement;
  // A letter that lands on no field may be the start of a password, typed too soon.
  if (key.length === 1 && key !== ' ' && !event.ctrlKey && !event.metaKey) return;
  if (/^F(5|12)$/.test(key) || ((event.ctrlKey || event.metaKey) && /^[lrtw]$/.test(key))) return;
  const held = [(event.ctrlKey || event.metaKey) && 'ControlOrMeta', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  const name = [...held, key === ' ' ? 'Space' : key].filter(Boolean).join('+');
  report({ kind: 'press', moment: momentOf(focused ? element : undefined), key: name, focused });
}

function reportDialogs(): void {
  const { confirm, prompt } = window;
  window.confirm = (message) => {
    const answer = confirm(message);
    report({ kind: 'dialog', answer });
    return answer;
  };
  window.prompt = (message, preset) => {
    const answer = prompt(message, preset);
    report({ kind: 'dialog', answer: answer ?? false });
    return answer;
  };
}

/** The address bar and the reload button raise no `navigate` event: that tells them from the page's own doing. */
function reportNavigation(): void {
  if (!('navigation' in window)) return;
  navigation.addEventListener('navigate', ({ destination, navigationType, userInitiated }) => {
    if (navigationType === 'traverse' && userInitiated) report({ kind: 'traversed', url: destination.url });
    if (!destination.sameDocument) report({ kind: 'leaving' });
  });
  const reload = navigation.activation?.navigationType === 'reload';
  if (document.readyState !== 'loading') return;
  report({ kind: 'arrived', url: reload || !document.referrer ? location.href : '', reload });
}

if (!page[API]) {
  page[API] = {
    path: () => pathOf(window),
    freeze,
    claim: (target) => momentOf((claimed = target)),
    rest: () => (typingIn = undefined),
    passwords: () => inputsOf(document).flatMap((input) => (isPassword(input) && input.value ? [input.value] : [])),
  };
  listen('pointerdown', onPointerDown);
  listen('pointerup', onPointerUp);
  listen('dblclick', (event) => report({ kind: 'double', claimed: isClaimed(event) }));
  listen('dragstart', (_event, element) => element.draggable && report({ kind: 'drag', moment: momentOf(element) }));
  listen('focusin', (_event, element) => isPassword(element));
  listen('input', onInput);
  listen('keydown', onKeyDown);
  reportDialogs();
  if (window === window.top) reportNavigation();
}
