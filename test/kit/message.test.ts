import { expect, test } from 'vitest';
import { Message } from '../../src/kit/message.js';

const message = (fields) => new Message({ id: '1', ...fields });
const TOKEN = '0123456789abcdef0123';

test('links come once each from HTML and text, decoded and without the sentence around them', () => {
  const mail = message({
    html: `<link href="https://cdn.test/a.css"><a data-href="no" class=x HREF="https://app.test/v?a=1&amp;token&#x3D;t&copy=1">Go</a>
      <a href='crew://open'>App</a> <a href="mailto:help@app.test">Help</a> <a href="#top">Top</a>`,
    text: 'Go to https://app.test/v?a=1&token=t&copy=1. Or (https://app.test/b), <https://app.test/c_(d)>!',
  });
  expect(mail.links).toEqual([
    'https://app.test/v?a=1&token=t&copy=1',
    'crew://open',
    'https://app.test/b',
    'https://app.test/c_(d)',
  ]);
  expect(mail.link('/b')).toBe('https://app.test/b');
  const global = /crew/g;
  expect([mail.link(global), mail.link(global)]).toEqual(['crew://open', 'crew://open']);
  expect(() => mail.link()).toThrow(/more than one link[^]*crew:\/\/open/);
  expect(() => mail.link('/reset')).toThrow(/has no link that matches \/reset[^]*Go to/);
});

test.each([
  ['https://app.test/reset?token=a%2Bb+c&next=1', 'a+b+c'],
  ['https://app.test/#/reset?reset_password_token=abc', 'abc'],
  ['https://app.test/cb#accessToken=abc', 'abc'],
  [`https://app.test/invite/${TOKEN}/?lang=en and https://a-rather-long-host-name.test`, TOKEN],
  [`https://app.test/v?token=abc and https://app.test/unsubscribe/${TOKEN}`, 'abc'],
])('the token in %s', (text, token) => {
  expect(message({ text }).token()).toBe(token);
});

test('a token is never guessed', () => {
  const mail = message({ text: 'https://app.test/verify?token=a https://app.test/unsubscribe?token=b' });
  expect(() => mail.token()).toThrow('more than one token');
  expect(mail.token('/verify')).toBe('a');
  expect(() => message({ text: 'https://app.test/terms-and-conditions' }).token()).toThrow('has no token');
});

test.each([
  [{ text: '012345 is your code. Call +12025550100 or see https://app.test/98765.' }, '012345'],
  [{ text: 'Order 555555: your code is 4821.' }, '4821'],
  [{ text: 'Enter 7391 by 2027-01-02, user-1234@app.test. © 2027' }, '7391'],
  [{ text: 'Your code is G-482913' }, '482913'],
  [{ subject: '482913 is your code', text: 'Welcome' }, '482913'],
  [{ html: '<style>p { width: 1000 }</style><p style="color:#123456">Code:&nbsp;<b>2024</b></p>' }, '2024'],
])('the code in %o', (fields, code) => {
  expect(message(fields).code()).toBe(code);
});

test('a code is never guessed, and a pattern picks any shape', () => {
  expect(() => message({ text: '111111 or 222222' }).code()).toThrow('more than one code');
  expect(() => message({ text: 'Welcome to 2027' }).code()).toThrow('has no code');
  expect(message({ text: 'Use AB-12CD now' }).code(/Use (\w\w-\w+)/)).toBe('AB-12CD');
});
