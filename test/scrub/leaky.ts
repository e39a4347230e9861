import fs from 'node:fs';
import path from 'node:path';

export const leakySpec = fs.readFileSync(path.join(import.meta.dirname, 'fixtures/leaky.spec.js'), 'utf8');

/** The variables that the spec reads. Only PASSWORD is declared: the others must be learnt from the trace. */
export const planted = {
  PASSWORD: `Zq9 p&<"ü'\\w/Kx7+horse%=Tail`,
  BEARER: 'tok_Bq81mmZx02kkPw',
  SESSION: 's%3AJf83kdLq02mmx.Yt7',
  BASIC: 'basic-Pw-77123',
};

/** What is left of the password where Playwright cuts it off. */
export const cutOff = planted.PASSWORD.slice(0, 12);
