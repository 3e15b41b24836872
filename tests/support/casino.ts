import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Card, NewTable, TableSummary } from '@soft17/protocol';
import { type Connection, connect, createGuest, request } from '@soft17/sdk';
import { type RunningServer, readSettings, type SettingsInput, serve } from '@soft17/server';
import { type Clock, systemClock } from '../../apps/server/src/base/clock.js';

const CLIENT_DIR = fileURLToPath(new URL('../../dist/client', import.meta.url));
/** House bots would take stacked cards, and the daily tournament would be in every list. */
const QUIET = { port: 0, logLevel: 'error', rateLimit: false, houseBots: 0, promotions: [] };
/** Undoes that, for the casino that a new operator gets. */
export const AS_SHIPPED: SettingsInput = { houseBots: undefined, promotions: undefined };

/** Time stands still, so no table's timer runs out however slow the machine is. */
export function stoppedClock(): Clock {
  const now = Date.now();
  return { now: () => now, after: systemClock.after };
}

export interface TestPlayer {
  id: string;
  name: string;
  token: string;
  /** Opened when first used, and closed with the casino. */
  connection: Connection;
}

export interface TestCasino extends RunningServer {
  guest(name?: string): Promise<TestPlayer>;
  /** Opens a table with no pause between rounds, unless `table` says otherwise; gives its id. */
  openTable(host: { token: string }, table?: Partial<NewTable>): Promise<string>;
  /** Puts cards such as "8S 6D 8H TC" on top of the shoe, for the next round. */
  stack(table: string, cards: string): Promise<void>;
}

/**
 * The real server in this process, on a free port, with the built client if there is one. It uses
 * a temporary embedded store unless `redisUrl` or `data` is set. `close` cleans everything up.
 */
export async function startCasino(
  settings: SettingsInput = {},
  options: Parameters<typeof serve>[1] = {},
): Promise<TestCasino> {
  const folder = mkdtempSync(join(tmpdir(), 'soft17-'));
  const server = await serve(readSettings({ ...QUIET, data: folder, ...settings }), {
    clientDir: CLIENT_DIR,
    analysesFile: process.env.TEST_ANALYSES,
    // The unit test, and casinos in processes of their own, pay the full cost.
    passwordCost: { N: 1024, r: 8, p: 1 },
    ...options,
  });
  const connections: Connection[] = [];
  return {
    ...server,
    async guest(name) {
      const { token, player } = await createGuest(server.url, { name });
      let connection: Connection | undefined;
      return {
        id: player.id,
        name: player.name,
        token,
        get connection() {
          if (!connection) {
            connection = connect(server.url, { token });
            connections.push(connection);
          }
          return connection;
        },
      };
    },
    async openTable({ token }, table = {}) {
      const body = { name: 'Test table', ...table, timers: { pauseMs: 0, ...table.timers } };
      return (await request<TableSummary>(server.url, '/tables', { token, body })).id;
    },
    async stack(table, cards) {
      await server.casino.tables.execute(table, {
        type: 'stack-shoe',
        player: null,
        cards: cards.split(' ') as Card[],
      });
    },
    async close() {
      for (const connection of connections) connection.close();
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
