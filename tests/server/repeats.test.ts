import { describe, expect, test } from 'vitest';
import { SECRET, staff } from '../access/callers.js';
import { operationsOf, sendSample } from '../access/samples.js';
import { call, startSite } from '../accounts/site.js';
import type { TestCasino } from '../support/casino.js';
import { rawSocket } from '../support/raw-socket.js';

/** Every call with the same route goes under the same key. Gives the reason of a refusal, or "ok". */
async function post({ url }: TestCasino, { token }, path: string, body: object) {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': 'once',
    },
    body: JSON.stringify(body),
  });
  return response.ok ? 'ok' : (await response.json()).error.reason;
}

describe('a repeat', () => {
  test('of any write gets the status that the first got', async () => {
    const { a } = await startSite({ operatorSecret: SECRET });
    const answers = { first: {}, again: {} };
    for (const operation of await operationsOf(a)) {
      if (operation.method === 'GET') continue;
      const { token } = await staff(a, 'admin');
      for (const statuses of Object.values(answers)) {
        const response = await sendSample(a, operation, token, { 'idempotency-key': 'once' });
        await response.arrayBuffer();
        statuses[operation.route] = response.status;
      }
    }
    expect(answers.again).toEqual(answers.first);
    expect(Object.values(answers.first).filter((status) => status < 300).length).toBeGreaterThan(
      15,
    );
  });

  test('of a line of chat gets its first answer, whether the speaker is muted by then or not', async () => {
    const { a } = await startSite();
    const [host, ann] = [await a.guest(), await a.guest()];
    const table = await a.openTable(host);
    const { socket } = await rawSocket(a.url, ann.token);
    const say = async (id: string) =>
      (await socket.emitWithAck('table:chat', { id, table, text: id })).error?.reason ?? 'ok';
    const mute = (muted: boolean) =>
      host.connection.send('table:mute', { table, target: ann.id, muted });

    expect(await say('early')).toBe('ok');
    await mute(true);
    expect([await say('early'), await say('late')]).toEqual(['ok', 'speaker-muted']);
    await mute(false);
    expect(await say('late')).toBe('speaker-muted');
    expect((await call(a, null, `GET /tables/${table}/chat`)).lines).toMatchObject([
      { text: 'early' },
    ]);
  });

  test('of a report is accepted after its line has left the chat', async () => {
    const { a } = await startSite();
    const [troll, ann] = [await a.guest(), await a.guest()];
    const table = await a.openTable(troll);
    const say = () => troll.connection.send('table:chat', { table, text: 'rude' });
    await say();
    const [{ id: line }] = (await call(a, null, `GET /tables/${table}/chat`)).lines;
    const report = { kind: 'line', table, line };

    expect(await post(a, ann, '/reports', report)).toBe('ok');
    for (let lines = 0; lines < 100; lines++) await say();
    expect(await post(a, ann, '/reports', report)).toBe('ok');
    expect(await post(a, await a.guest(), '/reports', report)).toBe('line-not-kept');
  });

  test('of a search for a seat is accepted when it took the last box of that kind', async () => {
    const { a } = await startSite();
    await a.openTable(await a.guest(), { rules: { boxes: 1, blackjackPays: '1:1' } });
    const [ann, wish] = [await a.guest(), { blackjackPays: '1:1' }];

    expect(await post(a, ann, '/lobby/seat', wish)).toBe('ok');
    expect(await post(a, ann, '/lobby/seat', wish)).toBe('ok');
    expect(await post(a, await a.guest(), '/lobby/seat', wish)).toBe('no-table-has-room');
  });

  test('of what came too fast is tried again', async () => {
    const { a, skip } = await startSite({ rateLimit: true, tablesPerMinute: 1 });
    const [ann, wish] = [await a.guest(), { preset: 'downtown' }];
    await a.openTable(ann);
    for (let box = 0; box < 7; box++) await post(a, await a.guest(), '/lobby/seat', wish);

    expect(await post(a, ann, '/lobby/seat', wish)).toBe('new-tables-too-fast');
    skip(60_000);
    expect(await post(a, ann, '/lobby/seat', wish)).toBe('ok');
  });
});
