import { compositionOf, type Rules } from '@soft17/engine';
import { HI_LO_TAGS } from '../counting.js';
import { ACE, TEN } from '../exact/hands.js';
import type { Policy } from './policy.js';
import { policyRuns } from './policy-runs.js';
import { type FastShoe, RANK_MASK, startRound } from './shoe.js';
import { WAGER } from './tables.js';

/** Sums over rounds. Amounts are hundredths of the smallest wager. */
export interface BatchTally {
  rounds: number;
  wagered: number;
  won: number;
  wageredSquared: number;
  wonSquared: number;
  wageredTimesWon: number;
}

type Bettor = (rounds: number) => BatchTally;

export const INSURE_FROM_TRUE_COUNT = 3;

export function emptyTally(rounds: number): BatchTally {
  return { rounds, wagered: 0, won: 0, wageredSquared: 0, wonSquared: 0, wageredTimesWon: 0 };
}

export function addRound(tally: BatchTally, wager: number, won: number): void {
  tally.wagered += wager;
  tally.won += won;
  tally.wageredSquared += wager * wager;
  tally.wonSquared += won * won;
  tally.wageredTimesWon += wager * won;
}

export function flatBettor(rules: Rules, policy: Policy, shoe: FastShoe): Bettor {
  const { play, won: nets } = policyRuns(rules, policy, shoe);

  /** A function of its own, so that it is compiled whole and not from the middle of a long loop. */
  function playRun(tally: BatchTally, most: number): number {
    startRound(shoe);
    const played = play(most);
    let won = 0;
    let wonSquared = 0;
    for (let round = 0; round < played; round++) {
      const net = nets[round] as number;
      won = (won + net) | 0;
      wonSquared += Math.imul(net, net);
    }
    tally.won += won;
    tally.wonSquared += wonSquared;
    return played;
  }

  return (rounds) => {
    const tally = emptyTally(rounds);
    for (let left = rounds; left > 0; ) left -= playRun(tally, left);
    const wagered = rounds * WAGER;
    return {
      ...tally,
      wagered,
      wageredSquared: wagered * WAGER,
      wageredTimesWon: tally.won * WAGER,
    };
  };
}

/** Wagers and insures by the true count. At a table of one box, every card dealt gets seen. */
export function hiLoBettor(rules: Rules, policy: Policy, shoe: FastShoe, spread: number): Bettor {
  const tags = Int8Array.from({ length: 13 }, (_, rank) => HI_LO_TAGS[Math.min(rank, TEN)] ?? 0);
  const tag = (rank: number): number => tags[rank & RANK_MASK] as number;
  const perDeck = compositionOf(rules).deck.length;
  let running = 0;
  let unseen = shoe.size;
  const insures = (first: number, second: number): boolean =>
    (running + tag(first) + tag(second) + tag(ACE)) * perDeck >=
    INSURE_FROM_TRUE_COUNT * (unseen - 3);
  const runs = policyRuns(rules, policy, shoe, insures);
  return (rounds) => {
    const tally = emptyTally(rounds);
    for (let round = 0; round < rounds; round++) {
      if (startRound(shoe)) {
        running = 0;
        unseen = shoe.size;
      }
      const units = hiLoUnits((running * perDeck) / unseen, spread);
      runs.play(1);
      addRound(tally, units * WAGER, units * (runs.won[0] as number));
      for (let at = shoe.roundStart; at < shoe.next; at++) running += tag(shoe.cards[at] as number);
      unseen -= shoe.next - shoe.roundStart;
    }
    return tally;
  };
}

/** One unit below a true count of +2, and then even steps up to the whole spread at +5. */
export function hiLoUnits(trueCount: number, spread: number): number {
  const steps = Math.min(Math.max(Math.floor(trueCount) - 1, 0), 4);
  return 1 + Math.round(((spread - 1) * steps) / 4);
}
