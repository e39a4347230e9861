import { keepEvidence } from 'e2e-harness/kit';
import { menu, post, test } from './support';

test.use(keepEvidence);

test('navigation stays within its budgets', async ({ page, perf }) => {
  const { id } = await post(page.request, '/api/channels', { name: 'news' });
  for (let n = 1; n <= 8; n++) {
    await post(page.request, '/api/tasks', { title: `Task ${n}` });
    await post(page.request, `/api/channels/${id}/messages`, { message: `Message ${n}` });
  }
  const list = (name: string) => ({ content: `[aria-label=${name}]`, skeleton: `[aria-label="Loading ${name}" i]` });
  await perf.measure(page, {
    start: { url: '/inbox', content: { selector: 'h1', text: 'Inbox' } },
    navigations: [
      { click: menu(page, 'Tasks'), url: '/tasks', ...list('Tasks') },
      { click: menu(page, '#news'), url: '/channels/news', ...list('Messages') },
      { click: menu(page, 'Team'), url: '/team', ...list('Members') },
    ],
    apiDelay: { url: '/api/**', ms: 100 },
    bootstrap: ['/api/bootstrap'],
  });
});
