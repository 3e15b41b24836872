import { type PackedMoves, packMoves, plainLoops } from './compiled/loops.js';
import { type Hand, handOf, VALUES, type Value } from './hands.js';
import { isSplitBlackjack, type Move, splitMoves, splitsFree } from './moves.js';
import { type Shoe, without } from './shoe.js';
import { afterSplit, blackjackChance, drawChance, guidedBy, type Spot } from './spot.js';
import { bestMove, blackjackWin, moveValue } from './values.js';

export interface Split {
  pair: Value;
  /** Unseen cards that would make the pair again. */
  matching: number;
  /** The most hands that this split may lead to. */
  mostHands: number;
}

/** How a split hand starts. */
interface SplitPlay {
  pair: Value;
  token: boolean;
  /** By second card; null for a blackjack. */
  moves: (Move | null)[];
  packed: PackedMoves | null;
}

/** One split hand: on any second card, and the part of that where the card does not match. */
interface OneHand {
  any: number;
  unmatched: number;
}

/**
 * The value of a split, where each hand is played as an unsplit hand of the same cards would be,
 * and is split again at every chance.
 *
 * Under such a fixed play, the cards that other hands draw change nothing on average. All that
 * counts is how many second cards have matched the pair and how many have not. And "one card that
 * does not match" is "any card", which changes nothing, less "one that matches": so every term
 * comes down to one hand over a shoe that is short of a few pair cards.
 *
 * If splitting just once is worth less than `hopeless`, that value is returned: more of a bad split
 * only makes it worse, and pricing that would take half of an analysis's time.
 *
 * The play is the best in `spot`, even where the cards come from another shoe, `over`.
 */
export function splitValue(
  spot: Spot,
  split: Split,
  hopeless = -Infinity,
  over: Shoe = spot.shoe,
): number {
  const { pair, matching, mostHands } = split;
  const lostOriginal = spot.blackjackTakes === 'original' ? originalLost(spot, split) : 0;
  // The first hand keeps the stake that was split. After a free split, each other has a token.
  const tokens = splitsFree(spot.rules, pair) && !spot.token ? [false, true] : [spot.token];
  const plays = tokens.map((token) => splitPlay(afterSplit(spot, token), pair));
  const byMatches: OneHand[][] = [];
  let chance = 1;
  for (let matches = 0; matches <= Math.min(2 * (mostHands - 2), matching); matches++) {
    const shoe = without(over, new Array<Value>(matches + 1).fill(pair));
    const short = guidedBy(spot, shoe);
    // The one original wager is the box's to lose, not each hand's: it is taken below.
    if (short.blackjackTakes === 'original') short.blackjackTakes = 'nothing';
    const hands = plays.map((play) =>
      oneHand(afterSplit(short, play.token), play, matching - matches),
    );
    const once = (hands[0]?.any ?? 0) + (hands.at(-1)?.any ?? 0);
    if (matches === 0 && once < hopeless) return once - lostOriginal;
    byMatches.push(
      hands.map(({ any, unmatched }) => ({ any: chance * any, unmatched: chance * unmatched })),
    );
    chance *= (matching - matches) / (short.cards - 1);
  }
  const after = (part: keyof OneHand, first: boolean, matches: number, misses: number): number =>
    misses === 0
      ? (byMatches[matches]?.at(first ? 0 : -1)?.[part] ?? 0)
      : after(part, first, matches, misses - 1) - after(part, first, matches + 1, misses - 1);
  const rest = (matches: number, misses: number): number => {
    const waiting = 2 + matches - misses;
    if (waiting === 0) return 0;
    const next = (part: keyof OneHand): number => after(part, misses === 0, matches, misses);
    if (2 + matches === mostHands) {
      return next('any') + (waiting - 1) * after('any', false, matches, misses);
    }
    return next('unmatched') + (rest(matches + 1, misses) + rest(matches, misses + 1));
  };
  return rest(0, 0) - lostOriginal;
}

/**
 * The chance that the dealer has blackjack and no hand has bust, which costs the original wager.
 * The hands are taken to bust independently: an approximation that docs/odds.md lists.
 */
function originalLost(spot: Spot, { pair, matching, mostHands }: Split): number {
  const blackjack = blackjackChance(spot, handOf([pair, pair]));
  if (spot.blackjackCard < 0 || blackjack === 0) return 0;
  const short = guidedBy(spot, without(spot.shoe, [pair, spot.blackjackCard]));
  const holeMatches = pair === spot.blackjackCard ? matching / ((spot.shoe[pair] ?? 0) - 2) : 0;
  const left = matching - holeMatches;
  short.survival = true;
  const { any, unmatched } = oneHand(short, splitPlay(spot, pair), left);
  const cards = short.cards - 1;
  const missSurvives = left < cards ? unmatched / (1 - left / cards) : 0;
  const survive = (matches: number, misses: number): number => {
    const waiting = 2 + matches - misses;
    if (waiting === 0 || 2 + matches === mostHands) return any ** waiting;
    const match = Math.max(left - matches, 0) / (cards - matches - misses);
    const missed = (1 - match) * missSurvives * survive(matches, misses + 1);
    return match * survive(matches + 1, misses) + missed;
  };
  return blackjack * survive(0, 0);
}

function splitPlay(spot: Spot, pair: Value): SplitPlay {
  const { rules, hands, token } = spot;
  const single = handOf([pair]);
  const moves = Array.from(spot.shoe, (count, second) => {
    // Both cards of the pair are in this count. No move is made on a card that is gone.
    if (count <= (second === pair ? 2 : 0)) return 'stand';
    const hand = hands.next[single * VALUES + second] as Hand;
    if (isSplitBlackjack(rules, hand)) return null;
    const move = bestMove(spot, hand, splitMoves(rules, hand, pair));
    // Pricing a hit settles the choices after it, even where it is the only move.
    if (move === 'hit') moveValue(spot, hand, move);
    return move;
  });
  return { pair, token, moves, packed: packMoves(rules, moves) };
}

/** Plays one split hand over the shoe of `short`. */
function oneHand(short: Spot, { pair, moves, packed }: SplitPlay, matching: number): OneHand {
  const single = handOf([pair]);
  const played = (second: Value): number => {
    const hand = short.hands.next[single * VALUES + second] as Hand;
    const move = moves[second];
    return move ? moveValue(short, hand, move) : blackjackWin(short, hand);
  };
  const loops = plainLoops(short);
  const any =
    loops && packed !== null
      ? loops.splitHandValue(short, single, packed)
      : moves.reduce((sum, _, second) => {
          const chance = drawChance(short, single, second);
          return chance > 0 ? sum + chance * played(second) : sum;
        }, 0);
  const matched = matching > 0 ? (matching / (short.cards - 1)) * played(pair) : 0;
  return { any, unmatched: any - matched };
}
