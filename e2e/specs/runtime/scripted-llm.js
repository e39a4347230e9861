// Stands in for an LLM's command line. Its argument is a JSON script: the first step whose `when` is in the prompt
// decides what it does.
import { text } from 'node:stream/consumers';

const prompt = await text(process.stdin);
const step = JSON.parse(process.argv[2]).find(({ when }) => prompt.includes(when)) ?? {
  fail: `No script for: ${prompt}`,
};

if (step.say) console.log(step.say);
if (step.hang) setInterval(() => undefined, 60_000);
if (step.fail) {
  console.error(step.fail);
  process.exitCode = 1;
}
