// A hidden page that holds a copy of a past moment. There, Playwright itself says what a locator would have matched.
import type { Browser, Locator, Page } from '@playwright/test';
import { thaw } from '../page/thaw.js';
import { FRAME, type FrozenDocument, type Moment, TARGET } from '../page/types.js';
import { type Conventions, derive, type Located, type Surroundings, surroundingsOf } from './derive.js';
import { type Chain, INTO_FRAME, resolve } from './locator.js';

export class Scratch {
  private shown?: FrozenDocument[];

  private constructor(
    private readonly page: Page,
    private readonly testIdAttribute: string,
  ) {}

  static async open(browser: Browser, testIdAttribute: string): Promise<Scratch> {
    const context = await browser.newContext({ javaScriptEnabled: false, offline: true });
    context.setDefaultTimeout(30_000);
    return new Scratch(await context.newPage(), testIdAttribute);
  }

  async read<T>(documents: FrozenDocument[], chain: Chain, question: (locator: Locator) => Promise<T>): Promise<T> {
    await this.show(documents);
    return question(resolve(this.page, chain));
  }

  /** What surrounds the moment's element, in the frame that `frame` leads into. */
  async surroundings({ documents }: Moment, frame: Chain): Promise<Surroundings> {
    return this.read(documents, [...frame, ['locator', `[${TARGET}]`]], (element) => surroundingsOf(element));
  }

  /** A locator for the moment's element, through its frames. */
  async locate(moment: Moment, isStableText: Conventions['isStableText']): Promise<Located> {
    return this.extend(await this.locateFrame(moment), `[${TARGET}]`, isStableText);
  }

  /** The calls that lead into a frame. */
  async locateFrame({ documents, path }: Moment): Promise<Located> {
    await this.show(documents);
    if (!path) return { chain: [] };
    const parent = await this.locateFrame({ documents, path: path.slice(0, path.lastIndexOf('/')) });
    const frame = await this.extend(parent, `[${FRAME}="${path}"]`, () => false);
    return { ...frame, chain: frame.chain && [...frame.chain, INTO_FRAME] };
  }

  private async extend(frame: Located, selector: string, isStableText: Conventions['isStableText']): Promise<Located> {
    if (!frame.chain) return frame;
    const inner = await derive(this.page, frame.chain, selector, {
      testIdAttribute: this.testIdAttribute,
      isStableText,
    });
    return { ...inner, advice: [frame.advice, inner.advice].filter(Boolean).join(' ') || undefined };
  }

  private async show(documents: FrozenDocument[]): Promise<void> {
    if (this.shown === documents) return;
    this.shown = undefined;
    await this.page.evaluate(thaw, [documents, FRAME] as [FrozenDocument[], string]);
    this.shown = documents;
  }
}
