import {
  type Announcement,
  chatHistorySchema,
  type Person,
  type TableView,
  whyNotSpeak,
} from '@soft17/protocol';
import * as z from 'zod';
import { oneLine } from '../../base/limits/text.js';
import type { Players } from '../../core/players/players.js';
import { receiptKey } from '../../core/tables/commands.js';
import type { Tables } from '../../core/tables/tables.js';
import type { Runtime } from '../../journal/runtime.js';
import { sharedLimiter } from '../../journal/shared-limits.js';
import type { Http } from '../../transport/http/http.js';
import { playerOf } from '../../transport/sockets/client.js';
import type { Gateway } from '../../transport/sockets/gateway.js';
import { announcementsKey } from './announcements.js';
import type { Say } from './channel.js';
import { chatKey, linesIn, putLines, type StoredLine, signatureOf } from './lines.js';
import { asHosted, tablesHearing } from './linked.js';
import { refuse } from './refusals.js';

const LINES_SHOWN = 50;
/** Faster than anyone types, and too slow to flood a table's chat. */
const TALK_RATE = { perSecond: 1, burst: 20 };

interface Services extends Pick<Runtime, 'journal' | 'clock' | 'entropy' | 'settings'> {
  players: Players;
  tables: Tables;
}

/** The table is read outside the commit, so that talk never conflicts with play. */
async function checkMaySpeak(
  { tables, journal }: Services,
  table: string,
  { id }: Person,
): Promise<TableView> {
  const { state } = await tables.read(table);
  const reason = whyNotSpeak(await asHosted(journal, state), id);
  if (reason) throw refuse(reason);
  return state.view;
}

/** Chat, with its short history, and reactions, which are not stored. */
export function serveTalk(services: Services, http: Http, gateway: Gateway, say: Say): void {
  const { journal, tables, players, settings, entropy } = services;
  const admit = sharedLimiter(
    services,
    'talk',
    () => TALK_RATE,
    () => refuse('chat-too-fast'),
  );

  gateway.handle('table:chat', async (client, { id, table, text: typed }) => {
    const player = playerOf(client);
    const text = oneLine(typed, 'chat-line', settings.chatLength);
    await admit(player.id);
    // The prefix keeps these receipts, which hold a line, apart from those of table commands.
    const receipt = `chat/${receiptKey(player.id, id)}`;
    let view: TableView;
    try {
      view = await checkMaySpeak(services, table, player);
    } catch (error) {
      await journal.failOnce(receipt, error);
      return { seq: 0 };
    }
    let lines: StoredLine[] = [];
    const said = await journal.transact({ queue: chatKey(view), receipt }, async (tx) => {
      lines = await linesIn(tx, view);
      // Clients sort by time, so it must rise even if two nodes' clocks differ.
      const at = Math.max(tx.now, (lines.at(-1)?.at ?? 0) + 1);
      const line = { id: entropy(9, 'base64url'), at, player: player.id, text };
      putLines(tx, view, [...lines, line]);
      return { ...line, table };
    });
    if (lines.some((line) => line.id === said.id && line.deleted)) return { seq: 0 };
    // Any other repeat is said again, since the first attempt may have died after its commit.
    for (const to of await tablesHearing(journal, view))
      say(
        { name: 'table:chat', message: { ...said, table: to, ...signatureOf(player) } },
        `${to}/${said.id}`,
      );
    return { seq: 0 };
  });

  gateway.handle('table:react', async (client, { id, table, reaction }) => {
    const player = playerOf(client);
    await admit(player.id);
    const view = await checkMaySpeak(services, table, player);
    for (const to of await tablesHearing(journal, view))
      say(
        { name: 'table:reaction', message: { table: to, player: player.id, reaction } },
        `${to}/${receiptKey(player.id, id)}`,
      );
    return { seq: 0 };
  });

  http.get(
    '/api/v1/tables/:id/chat',
    {
      schema: {
        summary: `The last ${LINES_SHOWN} lines of a table's chat, and its announcements, oldest first`,
        params: z.object({ id: z.string() }),
        response: { 200: chatHistorySchema },
      },
    },
    async ({ params: { id: table } }) => {
      const { view } = (await tables.read(table)).state;
      const kept = (await journal.get<StoredLine[]>([chatKey(view)]))[0] ?? [];
      const lines = kept.filter(({ deleted }) => !deleted).slice(-LINES_SHOWN);
      const told = (await journal.get<Announcement[]>([announcementsKey(table)]))[0] ?? [];
      const people = await players.people(
        [...lines, ...told].flatMap(({ player }) => player ?? []),
      );
      const byId = new Map(people.map((person) => [person.id, person]));
      return {
        lines: lines.map((line) => ({ ...line, table, ...signatureOf(byId.get(line.player)) })),
        announcements: told.map((one) => ({
          ...one,
          name: one.player && byId.get(one.player)?.name,
        })),
      };
    },
  );
}
