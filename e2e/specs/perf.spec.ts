import { keepEvidence } from 'e2e-harness/kit';
import { menu, post, test } from './support';

test.use(keepEvidence);

test('navigation stays within its budgets', async ({ page, perf }) => {
  const { channels } = await (await page.request.get('/api/bootstrap')).json();
  for (let n = 1; n <= 30; n++) {
    await post(page.request, '/api/tasks', { title: `Task ${n}` });
    await post(page.request, `/api/channels/${channels[0].id}/messages`, { message: `Message ${n}` });
  }
  const screen = (link: string, url: string, list: string) => ({
    click: menu(page, link),
    url,
    content: `ul[aria-label="${list}"]`,
    skeleton: `[aria-label="Loading ${list}" i]`,
  });
  await perf.measure(page, {
    start: { url: '/inbox', content: { selector: 'h1', text: 'Inbox' } },
    navigations: [
      screen('Tasks', '/tasks', 'Tasks'),
      screen('#general', '/channels/general', 'Messages'),
      screen('Team', '/team', 'Members'),
    ],
    apiDelay: { url: '/api/**', ms: 100 },
    bootstrap: ['/api/bootstrap'],
  });
});
