import { createGuest, request } from '@soft17/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startCasino } from '../support/casino.js';
import { rawSocket } from '../support/raw-socket.js';

/** A casino whose clock stands still until it is moved, so that no bucket refills by itself. */
async function guarded(settings = {}) {
  const clock = {
    time: Date.now(),
    now: () => clock.time,
    after(delayMs, task) {
      const timer = setTimeout(task, delayMs);
      return () => clearTimeout(timer);
    },
  };
  const casino = await startCasino({ rateLimit: true, ...settings }, { clock });
  onTestFinished(() => casino.close());
  return { ...casino, clock };
}

const codes = (acks) => acks.map((ack) => ack.error?.code ?? 'ok');

test("a player's sockets share one burst, which refills at the set rate", async () => {
  const casino = await guarded({ commandBurst: 4, commandsPerSecond: 2 });
  const { token } = await casino.guest();
  const [one, two] = [await rawSocket(casino.url, token), await rawSocket(casino.url, token)];
  const send = (raw, times) =>
    Promise.all(Array.from({ length: times }, () => raw.send('unwatch', { table: 'x' })));
  expect(codes([...(await send(one, 3)), ...(await send(two, 2))])).toEqual([
    'ok',
    'ok',
    'ok',
    'ok',
    'rate-limited',
  ]);
  casino.clock.time += 1000;
  expect(codes(await send(one, 3))).toEqual(['ok', 'ok', 'rate-limited']);
});

test('connecting again does not refill a burst, and one connection joins once', async () => {
  const casino = await guarded({ commandBurst: 1 });
  const { token } = await casino.guest();
  const first = await rawSocket(casino.url, token);
  await first.watch('downtown');
  first.socket.io.engine.write('0');
  await vi.waitUntil(() => first.socket.disconnected && casino.gateway.size === 0);
  const again = await rawSocket(casino.url, token);
  expect(codes([await again.watch('downtown')])).toEqual(['rate-limited']);
});

test('one address may open only so many sockets at once', async () => {
  const casino = await guarded();
  const open = async () =>
    (await fetch(`${casino.url}/socket.io/?EIO=4&transport=polling`, { method: 'GET' })).status;
  const statuses = [];
  for (let count = 0; count <= 500; count++) statuses.push(await open());
  expect([statuses.indexOf(403), statuses[0]]).toEqual([500, 200]);
});

test('a socket that floods is dropped, and play elsewhere goes on', async () => {
  const casino = await guarded();
  const [flooder, player] = await Promise.all(
    [1, 2].map(async () => rawSocket(casino.url, (await casino.guest()).token)),
  );
  await player.watch('downtown');
  for (let count = 0; count < 2000; count++) {
    flooder.socket.emit('table:ready', { id: `${count}`, table: 'european' }, () => {});
  }
  await player.must('sit', { box: 1 });
  await vi.waitUntil(() => flooder.socket.disconnected, 10_000);
  expect(flooder.frames.length).toBeLessThan(700);
});

test('a socket that stops reading is dropped', async () => {
  const casino = await guarded();
  const [slow, good] = [await rawSocket(casino.url), await rawSocket(casino.url)];
  for (const raw of [slow, good]) await raw.watch('downtown');
  slow.socket.io.engine.transport.ws.pause();
  const people = [{ id: 'x', name: 'x'.repeat(200_000), bot: false }];
  await vi.waitUntil(
    () => {
      casino.gateway.send(casino.rooms.clientsAt('downtown'), 'table:people', {
        table: 'downtown',
        people,
      });
      return casino.gateway.size === 1;
    },
    { timeout: 20_000, interval: 25 },
  );
  expect((await good.watch('downtown')).ok).toBe(true);
});

test('the sockets of a crowd are all checked, though not in one turn', async () => {
  const casino = await guarded();
  for (let crowd = 0; crowd < 300; crowd++) await rawSocket(casino.url);
  casino.casino.settings.access = 'invite';
  await vi.waitUntil(() => casino.gateway.size === 0, { timeout: 20_000 });
});

test('a stray field in an outgoing message fails loudly', async () => {
  const casino = await guarded();
  const events = [{ type: 'dealer-peeked', blackjack: false, card: 'AS' }];
  expect(() =>
    casino.gateway.send([], 'table:update', { table: 't', seq: 1, at: 0, events }),
  ).toThrow(/card/);
});

test('guests and tables are limited by address and minute, and open tables by host', async () => {
  const casino = await guarded({ guestsPerMinute: 2, tablesPerMinute: 4, tablesPerHost: 2 });
  const [ann] = [await casino.guest(), await casino.guest()];
  await expect(createGuest(casino.url)).rejects.toMatchObject({
    code: 'rate-limited',
    message: /2 guests a minute/,
  });
  const [first] = [await casino.openTable(ann), await casino.openTable(ann)];
  await expect(casino.openTable(ann)).rejects.toMatchObject({ code: 'too-many-tables' });
  await ann.connection.send('table:close', { table: first });
  await casino.openTable(ann);
  await expect(casino.openTable(ann)).rejects.toMatchObject({ code: 'rate-limited' });
  casino.clock.time += 60_000;
  await casino.guest();
});

test.each([
  [[], [200, 429]],
  [['loopback'], [200, 200]],
])('with trusted proxies %j, a forwarded address gives %j', async (trustedProxies, statuses) => {
  const casino = await guarded({ guestsPerMinute: 1, trustedProxies });
  const from = async (address) =>
    (
      await fetch(`${casino.url}/api/v1/guests`, {
        method: 'POST',
        headers: { 'x-forwarded-for': address },
      })
    ).status;
  expect([await from('198.51.100.1'), await from('198.51.100.2')]).toEqual(statuses);
});

test("another site's pages may not connect or write, unless their origin is allowed", async () => {
  const casino = await guarded({ allowedOrigins: ['https://friend.example'] });
  const connectFrom = (origin) =>
    rawSocket(casino.url, undefined, { extraHeaders: { origin } }).then(
      () => true,
      () => false,
    );
  const writeFrom = async (origin) =>
    (await fetch(`${casino.url}/api/v1/guests`, { method: 'POST', headers: { origin } })).status;
  const origins = [casino.url, 'https://friend.example', 'https://other.example', 'null'];
  expect(await Promise.all(origins.map(connectFrom))).toEqual([true, true, false, false]);
  expect(await Promise.all(origins.map(writeFrom))).toEqual([200, 200, 403, 403]);
});

test('every answer carries the security headers', async () => {
  const casino = await guarded();
  for (const path of ['/', '/t/downtown', '/api/v1/nothing']) {
    const { headers } = await fetch(casino.url + path);
    expect(headers.get('content-security-policy')).toMatch(
      /default-src 'self'.*frame-ancestors 'none'/,
    );
    expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual([
      'nosniff',
      'no-referrer',
    ]);
  }
});

test('a private table has an id of 128 bits and is in no list', async () => {
  const casino = await guarded();
  const ann = await casino.guest();
  const hidden = await casino.openTable(ann, { private: true });
  const open = await casino.openTable(ann);
  expect(hidden).toMatch(/^[0-9a-f]{32}$/);
  const listed = JSON.stringify(await request(casino.url, '/tables', ann));
  expect([listed.includes(open), listed.includes(hidden)]).toEqual([true, false]);
});

test('the store holds no token, only hashes', async () => {
  const casino = await guarded();
  const commit = vi.spyOn(casino.casino.store, 'commit');
  const { token, id } = await casino.guest();
  const written = JSON.stringify(commit.mock.calls);
  expect([written.includes(id), written.includes(token)]).toEqual([true, false]);
});

test('a node that shuts down answers the command under way first', async () => {
  const casino = await startCasino();
  const raw = await rawSocket(casino.url, (await casino.guest()).token);
  await raw.watch('downtown');
  const { execute } = casino.casino.tables;
  let closed: Promise<void> | undefined;
  vi.spyOn(casino.casino.tables, 'execute').mockImplementation((...given) => {
    closed = casino.close();
    return execute(...given);
  });
  await raw.must('sit', { box: 1 });
  await closed;
  await vi.waitUntil(() => raw.socket.disconnected);
});

test('a client that polls plays too', async () => {
  const casino = await guarded();
  const { id, token } = await casino.guest();
  const raw = await rawSocket(casino.url, token, { transports: ['polling'] });
  await raw.watch('downtown');
  await raw.must('sit', { box: 1 });
  expect(raw.view.boxes[0].player).toBe(id);
});
