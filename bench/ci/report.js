import { geometricMean, median } from '../measure.js';

const METRICS = { path: 'Critical path', total: 'Total runner time' };
const COMPARISONS = [
  ['harness', 'recipe'],
  ['harness', 'expert'],
  ['skip', 'recipe'],
  ['skip', 'expert'],
];

const distinct = (samples, field) => [...new Set(samples.map((sample) => sample[field]))];
const rounded = (value, digits) => Number(value.toFixed(digits));

/** Prints each side's median seconds, and how many times faster the harness is: the median over the rounds. */
export function report(samples) {
  const [sides, scenarios] = [distinct(samples, 'side'), distinct(samples, 'scenario')];
  const of = (side, scenario) => samples.filter((sample) => sample.side === side && sample.scenario === scenario);
  const row = (valueOf, digits) => {
    const cells = scenarios.map((scenario) => [scenario, valueOf(scenario)]);
    cells.push(['mean', geometricMean(cells.map(([, value]) => value))]);
    return Object.fromEntries(cells.map(([name, value]) => [name, rounded(value, digits)]));
  };
  for (const [metric, title] of Object.entries(METRICS)) {
    const seconds = Object.fromEntries(
      sides.map((side) => [side, row((scenario) => median(of(side, scenario).map((sample) => sample[metric])), 1)]),
    );
    const best = (kind) =>
      sides.filter((side) => side.startsWith(kind)).sort((a, b) => seconds[a].mean - seconds[b].mean)[0];
    const pairs = COMPARISONS.map((kinds) => kinds.map(best)).filter((pair) => pair.every(Boolean));
    const speedUp = (ours, theirs, scenario) =>
      median(
        of(ours, scenario).flatMap((mine) =>
          of(theirs, scenario).flatMap((other) => (other.round === mine.round ? other[metric] / mine[metric] : [])),
        ),
      );
    console.log(`\n${title}, in seconds`);
    console.table(seconds);
    if (!pairs.length) continue;
    const ratios = pairs.map(([ours, theirs]) => [
      `${ours} over ${theirs}`,
      row((one) => speedUp(ours, theirs, one), 2),
    ]);
    console.table(Object.fromEntries(ratios));
  }
}
