/** Every program in the bundle. Each is loaded on demand, so none pays for another's libraries. */
const programs = {
  cli: () => import('./cli/main.js'),
};

export async function start(program: keyof typeof programs): Promise<void> {
  await (await programs[program]()).main();
}
