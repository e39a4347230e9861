import type { FrozenDocument, FrozenNode } from './types.js';

/** Rebuilds frozen documents, iframes included. It is passed to `page.evaluate`, so it can use nothing from outside. */
export function thaw([documents, frameAttribute]: [FrozenDocument[], string]): void {
  function fill(doc: Document, path: string): void {
    const frames: HTMLIFrameElement[] = [];
    const rules: string[] = [];
    const build = (node: FrozenNode): Node => {
      if (typeof node === 'string') return doc.createTextNode(node);
      const element = doc.createElementNS(node.namespace, node.tag);
      for (const [name, value] of node.attributes) if (/^[a-z][\w:.-]*$/i.test(name)) element.setAttribute(name, value);
      if (node.pseudo) {
        const own = `[data-e2e-pseudo="${rules.length}"]`;
        element.setAttribute('data-e2e-pseudo', String(rules.length));
        rules.push(`${own}::before{content:${node.pseudo[0]}}${own}::after{content:${node.pseudo[1]}}`);
      }
      if (node.shadow) element.attachShadow({ mode: 'open' }).append(...node.shadow.map(build));
      for (const child of node.children) element.append(build(child));
      if (node.tag === 'iframe') frames.push(element as HTMLIFrameElement);
      return element;
    };
    const tree = documents.find((each) => each.path === path)?.tree;
    const root = tree ? build(JSON.parse(tree) as FrozenNode) : doc.createElement('html');
    const style = Object.assign(doc.createElement('style'), { textContent: rules.join('') });
    root.insertBefore(doc.createElement('head'), root.firstChild).append(style);
    doc.documentElement.replaceWith(root);
    for (const frame of frames) fill(frame.contentDocument!, frame.getAttribute(frameAttribute)!);
  }
  fill(document, '');
}
