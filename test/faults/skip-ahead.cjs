// Preloaded into the harness, so that a test need not wait for a deadline: SIGUSR2 fires each timer of DEADLINE_MS.
const { setTimeout } = globalThis;
const timers = [];

globalThis.setTimeout = (callback, ms, ...args) => {
  const timer = setTimeout(callback, ms, ...args);
  if (ms === Number(process.env.DEADLINE_MS)) timers.push({ timer, callback });
  return timer;
};

process.on('SIGUSR2', () => {
  for (const { timer, callback } of timers.splice(0)) {
    if (timer._destroyed) continue;
    clearTimeout(timer);
    callback();
  }
});
