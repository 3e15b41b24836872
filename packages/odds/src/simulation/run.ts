import { type FastShoe, markRound } from './shoe.js';
import type { StepTable } from './steps.js';

/** What a table of steps cannot look up. */
export interface Seat {
  /** The player's count in the round that began at the card `start`, before the card `next`. */
  countAt(start: number, next: number): number;
  /** Plays the shoe's next round, and returns what it won. */
  playInFull(): number;
}

export interface Runs {
  /** Plays up to the cut card, or `most` rounds, after `startRound`. Returns how many it played. */
  play(most: number): number;
  /** For each round of the last run: where in the shoe it began, and what it won. */
  starts: Int32Array;
  won: Int32Array;
}

/**
 * The loop of the plain simulator and of the counter's. It makes one look-up for each card, and does
 * not branch on a card or on a round's end: the processor's wrong guesses would outweigh all else.
 */
export function makeRuns(table: StepTable, shoe: FastShoe, { countAt, playInFull }: Seat): Runs {
  const mostRounds = shoe.cut + 1;
  const runs = { play, starts: new Int32Array(mostRounds), won: new Int32Array(mostRounds) };

  /**
   * Plays from round `first` of a run, and returns the number of the round that it stops before.
   * The compiler builds in only locals and literals, hence 0 for `IN_FULL` and 15 for `RANK_MASK`.
   */
  function lookUp(first: number, most: number): number {
    const { next, columns, limits, results, rows, firstEnd, firstDraw } = table;
    const { cards, cut, everyRound } = shoe;
    const { starts, won } = runs;
    const last = most | 0;
    let start = shoe.next | 0;
    let at = start;
    let row = firstDraw | 0;
    let round = first | 0;
    while (start <= cut && round < last) {
      const card = cards[at] as number;
      at = (at + 1) | 0;
      // The round has had this very card, or else the shoe has run out.
      if (card >> 4 > start) {
        if (everyRound) continue;
        break;
      }
      row = next[((columns[card & 15] as number) + row) | 0] as number;
      if (row < firstEnd) {
        while (row > 0 && row < firstEnd) {
          const limit = limits[row] as number;
          // Most counts are near 0, so the processor can guess this and go on meanwhile.
          const passed = +(countAt(start, at) >= limit) ^ +(limit <= 0);
          row = (passed ? next[(rows + row) | 0] : next[row]) as number;
        }
        if (row === 0) break;
      }
      // All ones at a round's end, and otherwise 0.
      const ended = (row - firstDraw) >> 31;
      starts[round] = start;
      won[round] = row;
      start = (start + ((at - start) & ended)) | 0;
      round = (round - ended) | 0;
    }
    // So far `won` holds each round's last row: this look-up is made once a round, not once a card.
    for (let done = first | 0; done < round; done = (done + 1) | 0)
      won[done] = results[won[done] as number] as number;
    shoe.next = start;
    return round;
  }

  function play(most: number): number {
    const { starts, won } = runs;
    let round = lookUp(0, most);
    while (shoe.next <= shoe.cut && round < most) {
      markRound(shoe);
      starts[round] = shoe.next;
      won[round] = playInFull();
      round = lookUp(round + 1, most);
    }
    return round;
  }

  return runs;
}
