// Copies a document at the moment of an event, so that locators can be tried later on the page as it was then.
import {
  API,
  FRAME,
  type FrozenDocument,
  type FrozenNode,
  type Moment,
  type RecordedWindow,
  TARGET,
  VALUE,
} from './types.js';

const LEFT_OUT = new Set(['head', 'script', 'style', 'link', 'meta', 'base', 'noscript', 'template', 'source']);
/** They would run code, load something or undo the computed style. */
const UNSAFE_ATTRIBUTE = /^(on.*|src|srcset|srcdoc|data|poster|style|sandbox|autofocus|loading|popover)$/;

function indexOf(parent: Window, child: Window | null): number {
  for (let index = 0; index < parent.length; index++) if (parent[index] === child) return index;
  return -1;
}

export function pathOf(frame: Window): string {
  return frame.parent === frame ? '' : `${pathOf(frame.parent)}/${indexOf(frame.parent, frame)}`;
}

export function freeze(target?: Element): FrozenDocument {
  return { path: pathOf(window), tree: JSON.stringify(copy(document.documentElement, target)[0]) };
}

/** This document and every other of the page that is of the same origin. */
export function momentOf(target?: Element): Moment {
  const others = (frame: Window): FrozenDocument[] => [
    ...(frame === window ? [] : tryToFreeze(frame)),
    ...Array.from({ length: frame.length }, (_, index) => others(frame[index]!)).flat(),
  ];
  return { path: pathOf(window), documents: [freeze(target), ...others(window.top ?? window)] };
}

function tryToFreeze(frame: Window): FrozenDocument[] {
  try {
    return [(frame as RecordedWindow)[API]!.freeze()];
  } catch {
    return [];
  }
}

function copy(node: Node, target?: Element): FrozenNode[] {
  if (node.nodeType === Node.TEXT_NODE) return [node.nodeValue ?? ''];
  const element = node as Element;
  if (node.nodeType !== Node.ELEMENT_NODE || LEFT_OUT.has(element.localName)) return [];
  const attributes = [...element.attributes]
    .filter(({ name }) => !UNSAFE_ATTRIBUTE.test(name) && !(name === 'value' && element.matches('[type=password]')))
    .filter(({ name }) => name !== 'checked' || element.localName !== 'input')
    .map(({ name, value }): [string, string] => [name, value]);
  attributes.push(['style', styleOf(element)], ...stateOf(element));
  if (element === target) attributes.push([TARGET, '']);
  if (element.localName === 'iframe') {
    attributes.push([FRAME, `${pathOf(window)}/${indexOf(window, (element as HTMLIFrameElement).contentWindow)}`]);
  }
  const pseudo = ['::before', '::after'].map((name) => getComputedStyle(element, name).content) as [string, string];
  const childrenOf = (parent: Node): FrozenNode[] => [...parent.childNodes].flatMap((child) => copy(child, target));
  return [
    {
      tag: element.localName,
      namespace: element.namespaceURI,
      attributes,
      pseudo: pseudo.some((content) => content.includes('"')) ? pseudo : undefined,
      children: childrenOf(element),
      shadow: element.shadowRoot ? childrenOf(element.shadowRoot) : undefined,
    },
  ];
}

/** What a field holds now, which its own attributes do not say. */
function stateOf(element: Element): [string, string][] {
  if (!element.matches('input:not([type=password]),select,textarea')) return [];
  const { value, checked } = element as HTMLInputElement;
  return [checked ? ['checked', ''] : [VALUE, value]];
}

/** Just enough for the copy to be visible exactly when the element is. */
function styleOf(element: Element): string {
  const { display, visibility } = getComputedStyle(element);
  const { width, height } = element.getBoundingClientRect();
  const box = width && height ? 'min-width:1px;min-height:1px' : 'height:0;padding:0;border:0';
  const empty = display === 'inline' && width && !element.textContent?.trim() ? ';padding:1px' : '';
  return `display:${display};visibility:${visibility};${box}${empty}`;
}
