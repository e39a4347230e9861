// The page at a failure, as a tree of elements.
import { parseDocument } from 'yaml';

const HEAD = /^([\w-]+)(?: ("(?:[^"\\]|\\.)*"))?(.*)$/s;
const NAMED_BY_CONTENT = /^(button|link|tab|menuitem\w*|option|treeitem|heading|row|cell|gridcell)$/;

export interface Element {
  role: string;
  name: string;
  /** Its own text and that of all inside it. */
  text: string;
  placeholder?: string;
  /** The element has the focus, so the test's last action was probably on it. */
  active: boolean;
  parent?: Element;
}

/** In the order of the document. */
export function elementsOf(snapshot: string): Element[] {
  const elements: Element[] = [];
  const visit = (items: unknown, parent?: Element): string => {
    if (!Array.isArray(items)) return typeof items === 'string' ? items : '';
    const texts = items.map((item: string | object) => {
      const [head = '', content] = typeof item === 'string' ? [item] : (Object.entries(item)[0] ?? []);
      if (head === '/placeholder' && parent) parent.placeholder = String(content);
      const [, role, quoted = '""', marks = ''] = HEAD.exec(head) ?? [];
      if (!role) return '';
      const name = JSON.parse(quoted) as string;
      const element: Element = { role, name, text: '', active: marks.includes('[active]'), parent };
      elements.push(element);
      element.text = visit(content, element) || name;
      if (NAMED_BY_CONTENT.test(role)) element.name ||= element.text;
      return element.text;
    });
    return texts.filter(Boolean).join(' ');
  };
  const document = parseDocument(snapshot, { schema: 'failsafe' });
  if (!document.errors.length) visit(document.toJS());
  return elements;
}

/** Innermost first, without the element itself. */
export function ancestorsOf({ parent }: Element): Element[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
