// A picture of the page for the agent, with whatever shows a secret covered.
import type { Frame, Locator, Page } from '@playwright/test';
import { ask, framesOf } from './frames.js';
import { MIN_DISTINCTIVE_LENGTH, type Vault } from './vault.js';

const FIELDS = 'input,textarea';

export async function screenshot(page: Page, vault: Vault, fullPage: boolean): Promise<Buffer> {
  const mask = await Promise.all(framesOf(page).map((frame) => secretsIn(frame, vault)));
  return page.screenshot({ type: 'jpeg', scale: 'css', fullPage, mask: mask.flat(), timeout: 30_000 });
}

async function secretsIn(frame: Frame, vault: Vault): Promise<Locator[]> {
  const passwords = await ask(frame, 'passwords');
  // A frame that does not answer may show anything.
  if (!passwords) return [frame.locator('html')];
  const isSecret = (text: string): boolean =>
    vault.scrubber.scrub(text) !== text ||
    passwords.some((password) => password.length >= MIN_DISTINCTIVE_LENGTH && text.includes(password));
  const [values, texts] = await Promise.all([
    frame.locator(FIELDS).evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value)),
    frame
      .locator('body,body *')
      .evaluateAll((all) =>
        all.map((element) =>
          [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.nodeValue : '')).join(''),
        ),
      ),
  ]);
  const typed = (value: string): boolean => isSecret(value) || passwords.includes(value) || vault.startsSecret(value);
  return [
    ...values.flatMap((value, index) => (typed(value) ? [frame.locator(FIELDS).nth(index)] : [])),
    ...texts.flatMap((text, index) => (isSecret(text) ? [frame.locator('body,body *').nth(index)] : [])),
  ];
}
