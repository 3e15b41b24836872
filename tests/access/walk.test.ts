import { clientMessageSchemas } from '@soft17/protocol';
import { beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { startCasino, type TestCasino } from '../support/casino.js';
import { rawSocket } from '../support/raw-socket.js';
import { CALLERS, SECRET } from './callers.js';
import { operationsOf, sampleOf, sendSample } from './samples.js';
import { HANDSHAKE, MESSAGES, MODES, ROLES, ROUTES } from './table.js';

/** The refusals that are for who one is. */
const TURNED_AWAY = [
  'sign-in-needed',
  'account-needed',
  'invitation-needed',
  'bearer-token-missing',
  'watching-only',
  'unknown-token',
  'secret-missing',
  'wrong-secret',
  'staff-only',
  'admins-only',
];

describe.for(MODES)('with access %s', { timeout: 120_000 }, (access) => {
  let casino: TestCasino;
  let operations = [];
  beforeAll(async () => {
    casino = await startCasino({ access, operatorSecret: SECRET, trustedProxies: 'loopback' });
    operations = await operationsOf(casino);
    return casino.close;
  });

  async function ask(operation, token?: string) {
    const response = await sendSample(casino, operation, token);
    const text = await response.text();
    expect(response.status, `${operation.route}: ${text}`).toBeLessThan(500);
    return response.ok ? 'ok' : (JSON.parse(text).error?.reason ?? text);
  }

  test('the table has every route and socket message, and no other', () => {
    expect(Object.keys(ROUTES).sort()).toEqual(operations.map(({ route }) => route).sort());
    expect(Object.keys(MESSAGES).sort()).toEqual(Object.keys(clientMessageSchemas).sort());
  });

  test.for(ROLES)('every route treats the %s as the table says', async (role) => {
    const wrong: string[] = [];
    const usual = await CALLERS[role](casino);
    for (const operation of operations) {
      const may = ROUTES[operation.route]?.[access].includes(role);
      const endsToken = /^DELETE \/(account$|sessions)/.test(operation.route);
      const { token } = endsToken ? await CALLERS[role](casino) : usual;
      let answer = await ask(operation, token);
      // Where a token is optional, the operator goes without one.
      if (may && role === 'operator' && answer === 'unknown-token') answer = await ask(operation);
      if (may === TURNED_AWAY.includes(answer)) wrong.push(`${operation.route}: ${answer}`);
    }
    expect(wrong).toEqual([]);
  });

  test.for(ROLES)('the socket treats the %s as the table says', async (role) => {
    const connecting = rawSocket(casino.url, (await CALLERS[role](casino)).token);
    if (!HANDSHAKE[access].includes(role))
      return expect(connecting).rejects.toMatchObject({ data: { code: 'unauthorized' } });
    const { socket } = await connecting;
    const wrong: string[] = [];
    for (const [name, schema] of Object.entries(clientMessageSchemas)) {
      const message = sampleOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
      const { error } = await socket.emitWithAck(name, { ...message, id: name });
      expect(error?.code, name).not.toBe('internal');
      const answer = error?.reason ?? 'ok';
      if (MESSAGES[name]?.[access].includes(role) === TURNED_AWAY.includes(answer))
        wrong.push(`${name}: ${error?.message}`);
    }
    expect(wrong).toEqual([]);
  });
});
