import { connect } from '@soft17/sdk';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bothStores } from '../support/stores.js';
import { call, codeOf, eventually, HOUR_MS, play, startSite, WIN } from './site.js';

const ADA = { name: 'Ada Løvelace', password: 'correct horse é' };

async function withAccount(settings = {}, options = {}) {
  const site = await startSite(settings, options);
  const ada = await site.a.guest();
  await call(site.a, ada, 'POST /account', ADA);
  return { ...site, ada };
}

async function online(node, { token }) {
  const connection = connect(node.url, { token });
  onTestFinished(() => connection.close());
  await eventually(() => connection.status).toBe('online');
  return connection;
}

const BOARD = 'board:house:net:all:0';

/** A place has to be earned with many rounds, which these tests are not about. */
async function putOnBoard({ casino }, { id }) {
  await casino.leaderboards.flush();
  await casino.journal.transact({ queue: 'test' }, async (tx) => tx.rank(BOARD, id, 1) ?? null);
}

async function everythingStored({ casino }) {
  const items = [];
  for await (const page of casino.store.dump()) items.push(...page);
  return items;
}

describe.each(await bothStores())('on %s', (_, store) => {
  it('an account keeps its wallet on another device, until it signs out everywhere', async () => {
    const { a, b, ada } = await withAccount(store());
    await play(a, ada, WIN);
    const typed = { name: ' ada LØVELACE', password: ADA.password.normalize('NFD') };
    const phone = await call(b, null, 'POST /sessions', typed);
    expect(phone.player).toEqual({ id: ada.id, name: ADA.name, bot: false, balance: 1_001_000 });

    const socket = await online(b, phone);
    await call(a, ada, 'DELETE /sessions');
    await eventually(() => socket.status).toBe('refused');
    for (const device of [ada, phone])
      expect(await codeOf(call(b, device, 'GET /me'))).toBe('unauthorized');
  });

  it('wrong passwords are throttled across nodes, even when sent at once', async () => {
    const { a, b, skip } = await withAccount(store());
    const guesses = Array.from({ length: 12 }, (_, n) =>
      codeOf(call(n % 2 ? a : b, null, 'POST /sessions', { ...ADA, password: `guess ${n}` })),
    );
    const codes = (await Promise.all(guesses)).sort();
    expect(codes).toEqual([...Array(7).fill('rate-limited'), ...Array(5).fill('unauthorized')]);
    await expect(call(b, null, 'POST /sessions', ADA)).rejects.toThrow('Try again in 15 minutes');
    skip(HOUR_MS / 4);
    expect(await codeOf(call(b, null, 'POST /sessions', ADA))).toBe('ok');
  });

  it('deleting an account in mid-hand leaves no name, frees the box and balances', async () => {
    const { a, b, ada } = await withAccount(store());
    const bot = await call(a, ada, 'POST /account/bots', { name: 'Løvebot' });
    await play(a, ada, WIN);
    await putOnBoard(a, ada);
    const table = await play(a, ada, WIN, { moves: [], unfinished: true });

    expect(await codeOf(call(b, ada, 'DELETE /account', {}))).toBe('bad-request');
    expect(await codeOf(call(b, ada, 'DELETE /account', { password: 'no' }))).toBe('forbidden');
    await call(b, ada, 'DELETE /account', ADA);

    for (const gone of [ada, bot])
      expect(await codeOf(call(a, gone, 'GET /me'))).toBe('unauthorized');
    const view = async () => (await call(a, null, `GET /tables/${table}`)).view;
    await eventually(async () => (await view()).boxes[0].player).toBeNull();
    await a.casino.leaderboards.flush();
    const kept = (await everythingStored(a)).filter(({ kind }) => kind !== 'receipt');
    expect(JSON.stringify(kept)).not.toMatch(/løve|token:/i);
    expect(
      kept.filter(({ index, member }) => index?.startsWith('board:') && member === ada.id),
    ).toEqual([]);
    expect(await codeOf(call(a, await a.guest(), 'POST /account', ADA))).toBe('ok');
  });
});

it('no password or token is stored or logged', async () => {
  const logged = [];
  const logger = pino({ level: 'debug' }, { write: (line) => logged.push(line) });
  const { a, ada } = await withAccount({ logLevel: 'debug' }, { logger });
  const phone = await call(a, null, 'POST /sessions', ADA);
  const bot = await call(a, ada, 'POST /account/bots', { name: 'Robot' });
  await codeOf(call(a, null, 'POST /sessions', { name: 'mistakenforaname', password: 'x' }));
  const exported = await call(a, ada, 'GET /account/export');
  const all = JSON.stringify([await everythingStored(a), logged, exported]);
  expect(all).toContain('signed in');
  expect(all).toContain('scrypt');
  for (const secret of ['horse', 'mistakenforaname', ada.token, phone.token, bot.token])
    expect(all).not.toContain(secret);
  expect(JSON.stringify(exported)).not.toMatch(/scrypt|token/);
});

it('an unknown name is answered like a wrong password, and a stranger locks nobody out', async () => {
  const { a } = await withAccount({ trustedProxies: '127.0.0.1' });
  const signIn = async (body, address) => {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': address };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    const answer = await fetch(`${a.url}/api/v1/sessions`, init);
    return { status: answer.status, body: await answer.json() };
  };
  const unknown = await signIn({ ...ADA, name: 'Nobody' }, '192.0.2.1');
  for (let n = 0; n < 5; n++)
    expect(await signIn({ ...ADA, password: 'wrong' }, '192.0.2.1')).toEqual(unknown);
  expect(unknown.status).toBe(401);
  expect((await signIn(ADA, '192.0.2.1')).status).toBe(429);
  expect((await signIn(ADA, '192.0.2.2')).status).toBe(200);
});

it('a new password signs other devices out, and signing out here leaves the rest', async () => {
  const { a, ada } = await withAccount();
  const phone = await call(a, null, 'POST /sessions', ADA);
  const change = { password: ADA.password, newPassword: 'battery staple' };
  const put = (body) => codeOf(call(a, ada, 'PUT /account/password', body));
  expect(await put({ ...change, password: 'wrong' })).toBe('forbidden');
  expect(await put(change)).toBe('ok');
  expect(await codeOf(call(a, phone, 'GET /me'))).toBe('unauthorized');
  expect(await codeOf(call(a, null, 'POST /sessions', ADA))).toBe('unauthorized');

  const tablet = await call(a, null, 'POST /sessions', { ...ADA, password: change.newPassword });
  await call(a, tablet, 'DELETE /sessions/current');
  expect(await codeOf(call(a, tablet, 'GET /me'))).toBe('unauthorized');
  expect(await codeOf(call(a, ada, 'GET /me'))).toBe('ok');
});

it('says what is wrong with a name or a password, and a guest cannot lose the token', async () => {
  const { a, ada } = await withAccount();
  const bo = await a.guest('Bo');
  for (const [who, body, message] of [
    [bo, { ...ADA, name: 'ＡＤＡ løvelace' }, 'That name is taken.'],
    [bo, { name: ' ', password: ADA.password }, 'A name cannot be empty.'],
    [bo, { name: 'Bo', password: 'short' }, 'at least 8 characters'],
    [bo, { name: 'Bo', password: 'Password1' }, 'anyone would guess'],
    [bo, { name: 'Bo' }, 'password: '],
    [ada, { ...ADA, name: 'Second' }, 'You have an account already.'],
  ]) {
    await expect(call(a, who, 'POST /account', body)).rejects.toThrow(message);
  }
  expect(await codeOf(call(a, bo, 'DELETE /sessions'))).toBe('not-allowed');
  expect(await codeOf(call(a, bo, 'POST /account/bots', { name: 'X' }))).toBe('not-allowed');
  expect((await call(a, bo, 'GET /account')).name).toBeNull();
});

it.each([
  ['a ligature of 18 letters', '\ufdfa'.repeat(24)],
  ['a capital that grows in lower case', `\u0130${'\u0316'.repeat(11)}`.repeat(24)],
])('a name of %s, 24 times, works wherever a name goes', async (_, name) => {
  const operatorSecret = 'a-secret-for-the-tests';
  const { a } = await startSite({ operatorSecret });
  const ada = await a.guest(name);
  const credentials = { ...ADA, name };
  await call(a, ada, 'POST /account', credentials);
  expect(await codeOf(call(a, await a.guest(), 'POST /account', credentials))).toBe('name-taken');
  expect((await call(a, null, 'POST /sessions', credentials)).player.id).toBe(ada.id);
  const longest = { ...ADA, name: name.repeat(50).slice(0, 1024) };
  expect(await codeOf(call(a, null, 'POST /sessions', longest))).toBe('unauthorized');
  const query = encodeURIComponent(longest.name.slice(0, 200));
  await call(a, { token: operatorSecret }, `GET /operator/players?q=${query}`);
  expect(await codeOf(call(a, ada, 'POST /bonuses/code', { code: name.slice(0, 24) }))).toBe(
    'not-found',
  );
  await call(a, ada, 'POST /account/bots', { name });
  await a.openTable(ada, { name });
  await call(a, ada, 'DELETE /account', ADA);
});

it("a bot's token is marked, opens nothing of its owner's, and can be revoked", async () => {
  const { a, ada } = await withAccount();
  const bot = await call(a, ada, 'POST /account/bots', { name: 'Robot' });
  const { id } = bot.player;
  const socket = await online(a, bot);
  const table = await socket.watch('vegas-strip');
  await table.sit(1);
  expect(table.view.players).toMatchObject([{ id, bot: true }]);
  expect((await call(a, ada, 'GET /account')).bots).toMatchObject([{ id, name: 'Robot' }]);
  expect(await codeOf(call(a, bot, 'POST /account', ADA))).toBe('not-allowed');
  expect(await codeOf(call(a, await a.guest(), `DELETE /account/bots/${id}`))).toBe('not-found');

  await call(a, ada, `DELETE /account/bots/${id}`);
  await eventually(() => socket.status).toBe('refused');
  expect((await call(a, ada, 'GET /account')).bots).toEqual([]);
});

it('the export holds every movement of the chips', async () => {
  const { a } = await startSite();
  const ada = await a.guest('Ada');
  await play(a, ada, WIN);
  // More than one page of the log.
  for (let n = 0; n < 200; n++) await a.casino.bonuses.grant(ada.id, 30);
  const { wallet, balance, player, statistics } = await call(a, ada, 'GET /account/export');
  expect([player.name, balance, statistics.all.rounds]).toEqual(['Ada', 1_007_000, 1]);
  expect(wallet.reduce((sum, { amount = 0 }) => sum + amount, 0)).toBe(balance);
});

it('retention removes an absent guest whole, and keeps accounts, bots and visitors', async () => {
  const { a, ada, skip } = await withAccount();
  const bot = await call(a, ada, 'POST /account/bots', { name: 'Robot' });
  const [absent, watcher] = await Promise.all([a.guest(), a.guest()]);
  await play(a, absent, WIN);
  await putOnBoard(a, absent);
  // Day by day, or the node would take it for a leap of its clock.
  const pass = (days) => {
    for (let day = 0; day < days; day++) {
      skip(24 * HOUR_MS);
      a.casino.journal.time.now();
    }
  };
  pass(89);
  await call(a, watcher, 'GET /me');
  await call(a, watcher, 'PUT /account/reminder', { minutes: 30 });
  pass(2);
  const ids = [ada.id, bot.player.id, absent.id, watcher.id];
  await a.casino.retention.sweep(ids.map((id) => `wallet:${id}`));

  const codes = [ada, bot, absent, watcher].map((who) => codeOf(call(a, who, 'GET /me')));
  expect(await Promise.all(codes)).toEqual(['ok', 'ok', 'unauthorized', 'ok']);
  expect(await a.casino.store.count(BOARD)).toBe(0);
  const tokens = (await everythingStored(a)).filter(({ key }) => key?.startsWith('token:'));
  expect(tokens).toHaveLength(3);
});
