// The process that keeps a stack up between `e2e-harness up` and `e2e-harness down`.
const { start } = await import('../dist/index.js');
await start('supervisor');
