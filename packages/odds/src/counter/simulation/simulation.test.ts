import { beforeAll, describe, expect, it } from 'vitest';
import { simulate } from '../../index.js';
import { bundled } from '../../testing/bundled.js';
import { rulesWith } from '../../testing/rules.js';
import {
  bestRamp,
  type CounterTally,
  counterBatchPlayer,
  counterResult,
  finish,
  joinTallies,
  parseRamp,
  planCounter,
  riskOfRuin,
  SYSTEMS,
  sittingOutBelow,
} from '../index.js';
import { strategyFor } from '../testing/strategies.js';

const { counterStrategy, playBankrolls, simulateCounter } = await bundled(
  new URL('../index.ts', import.meta.url),
);
const RAMP = parseRamp('1:1,2:2,3:4,4:8');
const play = (rules, strategy, rounds, options = {}) =>
  finish(simulateCounter(planCounter(rules, strategy, { rounds, seed: 'test', ...options })));
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

describe('a counter in the simulator', () => {
  let tally: CounterTally;
  beforeAll(() => {
    tally = play(rulesWith(), strategyFor(), 6_000_000);
  }, 300_000);

  it.each([
    {},
    { decks: 1, dealerSoft17: 'hit', surrender: 'late' },
    { holeCard: 'none', shuffle: 'every-round', triple: true },
  ])('with flat wagers and no indices wins just what basic strategy does, with %j', (options) => {
    const rules = rulesWith(options);
    const strategy = finish(counterStrategy(rules, SYSTEMS['hi-lo'], 0));
    const { edge, standardError } = counterResult(play(rules, strategy, 200_000), parseRamp('1'));
    const basic = simulate(rules, { rounds: 200_000, seed: 'test', strategy: 'basic' });
    expect([edge, standardError]).toEqual([
      expect.closeTo(basic.edge, 10),
      expect.closeTo(basic.standardError, 10),
    ]);
  });

  it('wins the sum of what it wins at each count', () => {
    const { winPer100, sdPer100, n0, score, byCount } = counterResult(tally, RAMP);
    expect(sum(byCount.map((row) => row.frequency))).toBeCloseTo(1, 12);
    expect(sum(byCount.map((row) => row.winPer100))).toBeCloseTo(winPer100, 12);
    expect(sum(byCount.map((row) => -row.edge * row.wager * row.frequency))).toBeCloseTo(
      winPer100,
      12,
    );
    expect(winPer100).toBeGreaterThan(0.6);
    expect(winPer100).toBeLessThan(1.2);
    expect(n0).toBeCloseTo(100 * (sdPer100 / winPer100) ** 2, 5);
    expect(score).toBeCloseTo(1e6 / n0, 10);
  });

  it('gains about half a percent for each point of the true count', () => {
    const { byCount } = counterResult(tally, RAMP);
    const edge = (count) => byCount.find((row) => row.count === count).edge;
    expect((edge(-2) - edge(3)) / 5).toBeCloseTo(0.5, 0.7);
  });

  it('can foresee nothing where the shoe is shuffled every round', () => {
    const { byCount } = counterResult(
      play(rulesWith({ shuffle: 'every-round' }), strategyFor(), 100_000),
      RAMP,
    );
    expect(byCount).toMatchObject([{ count: 0, frequency: 1, wager: 1 }]);
  });

  it('sits out below a count, and those rounds still count as rounds', () => {
    const result = counterResult(tally, sittingOutBelow(RAMP, 1));
    expect(result.byCount.filter(({ wager }) => wager > 0)[0]).toMatchObject({
      count: 1,
      wager: 1,
    });
    expect(result.rounds).toBe(6_000_000);
    expect(result.score).toBeGreaterThan(1.5 * counterResult(tally, RAMP).score);
  });

  it('gives the same from batches in any order', () => {
    const plan = planCounter(rulesWith(), strategyFor(), { rounds: 500_100, seed: 'a', others: 1 });
    const batch = counterBatchPlayer(plan);
    expect(joinTallies([batch(1), batch(0)])).toEqual(finish(simulateCounter(plan)));
  });

  it('proposes a ramp under which the bankroll grows faster than under others of that spread', () => {
    const growth = (ramp) => {
      const { winPer100, sdPer100 } = counterResult(tally, ramp);
      return winPer100 - sdPer100 ** 2 / (2 * 600);
    };
    const best = bestRamp(tally, { bankroll: 600, spread: 8 });
    expect([best[0].units, best.at(-1).units]).toEqual([1, 8]);
    for (const other of ['1:1,2:2,3:4,4:8', '0:1,1:8', '0:1,1:4,2:8', '1:1,2:2,3:3,4:4,6:8']) {
      expect(growth(best)).toBeGreaterThan(growth(parseRamp(other)));
    }
    expect(bestRamp(tally, { bankroll: 10, spread: 8 })).toEqual([{ count: 0, units: 1 }]);
  });

  it('is refused a table that cannot seat everyone', () => {
    const plan = (rules, options) => () =>
      planCounter(rulesWith(rules), strategyFor(), { rounds: 1, seed: '', ...options });
    expect(plan({}, { boxes: 2, others: 6 })).toThrow(
      'That takes 8 boxes, and these rules have 7 boxes.',
    );
    expect(plan({ boxesPerPlayer: 1 }, { boxes: 2 })).toThrow('only one box');
  });

  it('is ruined on as many of 10,000 trips as the formula says', () => {
    expectRuinByFormula(rulesWith(), strategyFor(), tally, { bankroll: 110, rounds: 1000 }, 1000);
  });

  it('is ruined in as many of 10,000 lifetimes as the formula says', () => {
    const rules = rulesWith({ decks: 1, blackjackPays: '2:1' });
    const strategy = finish(counterStrategy(rules, SYSTEMS['hi-lo'], 0));
    const prospect = play(rules, strategy, 10_000_000);
    // The counter wins so fast here that hardly anyone who lasts this long is ruined later.
    expectRuinByFormula(rules, strategy, prospect, { bankroll: 110, rounds: 6500 }, undefined);
  }, 300_000);
});

/**
 * They may differ by three standard errors: those of the bankrolls, and of the win that the formula
 * is given. That is close enough to refuse a deviation that is a twentieth too large.
 */
function expectRuinByFormula(rules, strategy, tally, trip, horizon: number | undefined): void {
  const paths = 10_000;
  const bettor = { kind: 'counter', ramp: RAMP };
  const options = { ...trip, bettor, paths, points: 1, seed: 'trips' };
  const simulated = finish(playBankrolls(rules, strategy, options)).ruined / paths;
  const { winPer100, sdPer100 } = counterResult(tally, RAMP);
  const riskWith = (change = {}): number =>
    riskOfRuin({ winPer100, sdPer100, rounds: horizon, ...change }, trip.bankroll);
  const risk = riskWith();
  const ofWin =
    riskWith({ winPer100: winPer100 - sdPer100 / Math.sqrt(tally.rounds / 100) }) - risk;
  const bound = 3 * Math.hypot(Math.sqrt((risk * (1 - risk)) / paths), ofWin);
  expect(risk).toBeGreaterThan(0.1);
  expect(risk - riskWith({ rounds: trip.rounds })).toBeLessThan(0.002);
  expect(Math.abs(simulated - risk)).toBeLessThan(bound);
  expect(riskWith({ sdPer100: 1.05 * sdPer100 }) - simulated).toBeGreaterThan(bound);
}

describe('bankrolls', () => {
  const run = (bettor, options = {}) =>
    finish(
      playBankrolls(rulesWith(), strategyFor(), {
        bettor,
        bankroll: 100,
        rounds: 1000,
        paths: 400,
        points: 4,
        seed: 'b',
        ...options,
      }),
    );
  const edge = ({ paths, wagered }) =>
    (100 * sum(paths.map((path) => path[0] - path.at(-1)))) / wagered;

  it('are noted at even steps, and never go below 0', () => {
    const { rounds, paths, ruined } = run({ kind: 'martingale', limit: 500 });
    expect(rounds).toEqual([0, 250, 500, 750, 1000]);
    expect(paths.every((path) => path[0] === 100 && Math.min(...path) >= 0)).toBe(true);
    expect(ruined).toBe(paths.filter((path) => path[4] < 1).length);
    expect(ruined).toBeGreaterThan(10 * (run({ kind: 'flat' }).ruined + 1));
  });

  it('lose over 5% by mimicking the dealer, and under 1% by the chart', () => {
    expect(edge(run({ kind: 'mimic-the-dealer' }))).toBeCloseTo(5.6, 0);
    expect(edge(run({ kind: 'flat' }))).toBeCloseTo(0.4, 0);
  });

  it('of a martingale that may not raise are those of flat wagers', () => {
    expect(run({ kind: 'martingale', limit: 1 }, { paths: 3 })).toEqual(
      run({ kind: 'flat' }, { paths: 3 }),
    );
  });
});
