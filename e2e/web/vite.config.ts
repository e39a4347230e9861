import path from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  // `vite preview` uses these settings too.
  server: {
    host: '127.0.0.1',
    strictPort: true,
    proxy: { '/api/': process.env.BACKEND_URL ?? 'http://127.0.0.1:8080' },
  },
  build: {
    rolldownOptions: {
      input: ['index.html', 'feedback-form.html'].map((page) => path.join(import.meta.dirname, page)),
    },
  },
});
