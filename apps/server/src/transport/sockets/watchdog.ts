import { setImmediate as nextTurn } from 'node:timers/promises';
import { repeat } from '../../base/clock.js';
import { Refused, reportTo } from '../../base/errors.js';
import type { Runtime } from '../../journal/runtime.js';
import type { Authenticator, Client, Gate } from './client.js';
import type { Gateway } from './gateway.js';
import { backlogBytes, drop } from './wire.js';

const EVERY_MS = 1_000;
/** Looking at ten thousand sockets in one go would hold up play for 10 ms. */
const SOCKETS_A_TURN = 250;
const MOST_BACKLOG_BYTES = 1024 * 1024;
/** The news of a ban or a sign-out can be lost, so every token is checked again in turn. */
const TOKENS_PER_CHECK = 10;

/** Drops sockets that have stopped reading, or that would no longer be let in. */
export function startWatchdog(
  { clock, logger, onClose }: Pick<Runtime, 'clock' | 'logger' | 'onClose'>,
  authenticator: Authenticator,
  gateway: Gateway,
  gate: Gate,
): void {
  const report = reportTo(logger, 'checking sockets');
  let turn = gateway.clients.values();

  /** A dropped client learns why when it reconnects. */
  async function identifyAgain(client: Client): Promise<void> {
    if (client.tokenKey === null) return;
    try {
      const { player, member } = await authenticator.identify(client.tokenKey);
      client.player &&= player;
      client.member = member;
    } catch (error) {
      if (error instanceof Refused) drop(client);
      else report(error);
    }
  }

  function* nextInTurn(): Generator<Client> {
    for (let count = 0; count < TOKENS_PER_CHECK; count++) {
      const { value } = turn.next();
      if (!value) {
        turn = gateway.clients.values();
        return;
      }
      yield value;
    }
  }

  async function check(): Promise<void> {
    let seen = 0;
    for (const client of [...gateway.clients]) {
      if (++seen % SOCKETS_A_TURN === 0) await nextTurn();
      if (!client.connected) continue;
      if (gate.whyNotConnect(client)) drop(client);
      if (backlogBytes(client) <= MOST_BACKLOG_BYTES) continue;
      logger.warn({ player: client.player?.id }, 'dropped a socket that does not read');
      drop(client);
    }
    await Promise.all(Array.from(nextInTurn(), identifyAgain));
  }

  authenticator.onChange((id) => {
    for (const client of gateway.clientsOf(id)) void identifyAgain(client);
  });
  onClose(repeat(clock, EVERY_MS, check, report));
}
