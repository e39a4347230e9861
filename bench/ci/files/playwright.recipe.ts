// The example's config, with the `webServer` entries that Playwright's guide leads to.
import base from './playwright.config';

export default {
  ...base,
  webServer: [
    { command: 'bin/server.cjs', url: `${process.env.E2E_BACKEND_URL}/healthz` },
    { command: 'npx vite preview web --port 4173', url: process.env.E2E_FRONTEND_URL },
  ],
};
