import type { Person, SeatWish, TableView } from '@soft17/protocol';
import { nullIfTooNew } from '../../base/errors.js';
import { TABLE } from '../../core/tables/kind.js';
import type { Tables } from '../../core/tables/tables.js';
import { FIRST_LEVEL } from '../../journal/format.js';
import { streamName } from '../../journal/kind.js';
import type { Runtime } from '../../journal/runtime.js';
import type { Transaction } from '../../journal/transaction.js';
import { placeAmongSpecial } from '../../settings/floor.js';
import { originalOf } from '../../settings/table-ids.js';
import { canFollow } from './audience.js';
import { isListed, type Listing, LOBBY_INDEX, listingOf, SEATS_INDEX } from './listing.js';
import { refuse } from './refusals.js';
import { meets, START, search } from './search.js';

const MOST_TRIED = 20;
const LONGEST_ORIGINAL_ID = 56;

interface Services extends Pick<Runtime, 'journal' | 'store'> {
  tables: Tables;
}

interface Request {
  player: Person;
  filters: SeatWish;
  /** The level that the player's client declares, if any. */
  level: number | undefined;
  receipt?: string | undefined;
  /** May refuse a new table. */
  beforeOpening(): Promise<void>;
}

/** Ends an attempt without a commit, so that the request's receipt is kept for the next one. */
class NoRoom extends Error {}

/** Seats a player, and resolves with the table's id. One who already sits there keeps their box. */
export async function findSeat(services: Services, request: Request): Promise<string> {
  const { found } = await search(services, {
    index: SEATS_INDEX,
    from: START,
    limit: MOST_TRIED,
    accepts: (listing) => suits(listing, request.filters) && canFollow(request.level, listing),
  });
  for (const { id } of found) {
    try {
      const options = { queue: streamName(TABLE, id), receipt: request.receipt };
      return await services.journal.transact(options, async (tx) => {
        if (await sitIfRoom(services, tx, id, request)) return id;
        throw new NoRoom();
      });
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
    }
  }
  return findModel(services, request).then(
    (model) => sitAtCopy(services, model, request),
    (error: unknown) => services.journal.failOnce(request.receipt, error),
  );
}

/** Whoever names no wager expects the usual limits and pace, wherever the company is. */
function suits(listing: Listing, wish: SeatWish): boolean {
  return meets(listing, wish) && (wish.bet !== undefined || placeAmongSpecial(listing.id) < 0);
}

async function sitIfRoom(
  { tables }: Services,
  tx: Transaction,
  id: string,
  { player, filters, level }: Request,
): Promise<boolean> {
  const table = await tx.read(TABLE, id).catch(nullIfTooNew);
  if (!table) return false;
  const { view, removed } = table;
  const listing = { ...listingOf(view), level: tx.levelOf(TABLE, id) };
  if (!canFollow(level, listing)) return false;
  if (view.boxes.some((box) => box.player === player.id && !box.leaving)) return true;
  const box = freeBox(view);
  const welcome = isListed(view) && !view.locked && !view.paused && !removed.includes(player.id);
  if (!box || !welcome || !meets(listing, filters)) return false;
  await tables.decideIn(tx, id, { type: 'sit', player: player.id, bot: player.bot, box });
  return true;
}

/** The one nearest the middle, which faces the dealer. */
export function freeBox({ boxes }: TableView): number | undefined {
  const offCentre = (box: number): number => Math.abs(box - (boxes.length + 1) / 2);
  const free = boxes.flatMap(({ number, player }) => (player === null ? number : []));
  return free.sort((a, b) => offCentre(a) - offCentre(b))[0];
}

/** A house table that would do, if only it were empty. */
async function findModel(services: Services, { filters, level }: Request): Promise<Listing> {
  const { found } = await search(services, {
    index: LOBBY_INDEX,
    from: START,
    limit: 1,
    accepts: (listing) =>
      listing.host === null &&
      listing.chips === 'wallet' &&
      meets({ ...listing, freeBoxes: listing.rules.boxes, locked: false }, filters),
  });
  const [model] = found;
  if (!model) throw refuse('no-table-has-room', { game: filters.game ?? 'any' });
  // A copy starts at the level of its rules.
  if (!canFollow(level, { ...model, level: FIRST_LEVEL })) throw refuse('game-needs-upgrade');
  return model;
}

/** A crowd that comes at once fills the newest copy before the next is opened, on any node. */
function sitAtCopy(services: Services, model: Listing, request: Request): Promise<string> {
  const original = originalOf(model.id).slice(0, LONGEST_ORIGINAL_ID);
  const key = `copies:${original}`;
  return services.journal.transact({ queue: key, receipt: request.receipt }, async (tx) => {
    const newest = (await tx.get<number>(key)) ?? 1;
    const last = `${original}--${newest}`;
    if (newest > 1 && (await sitIfRoom(services, tx, last, request))) return last;

    await request.beforeOpening();
    const id = `${original}--${newest + 1}`;
    const { preset, rules, minBet, maxBet, timers, chips } = model;
    const plainName =
      originalOf(model.id) === model.id ? model.name : model.name.replace(/ \d+$/, '');
    tx.put(key, newest + 1);
    await services.tables.decideIn(tx, id, {
      type: 'open',
      identity: { id, private: false, training: false, tournament: null },
      settings: {
        name: `${plainName} ${newest + 1}`,
        preset,
        rules,
        minBet,
        maxBet,
        timers,
        chips,
      },
      host: null,
    });
    await sitIfRoom(services, tx, id, request);
    return id;
  });
}
