// Stores a small casino in the present format, once, for every later release to be tested against.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Redis } from 'ioredis';
import { STORE_FORMAT } from '../../apps/server/src/storage/store.js';
import { OPERATOR, SECRET } from '../access/callers.js';
import { call } from '../accounts/site.js';
import { startCasino } from '../support/casino.js';
import { runCli } from '../support/process.js';
import { startRedisServer } from '../support/redis-server.js';
import { ACCOUNT, fixtureOf } from './fixture.js';
import { storeEvening } from './fixture-evening.js';
import { storeIdentity } from './fixture-identity.js';

const { folder } = fixtureOf(STORE_FORMAT);
if (existsSync(folder))
  throw new Error(`Format ${STORE_FORMAT} has its fixture, which must not change.`);

const data = mkdtempSync(join(tmpdir(), 'soft17-'));
const casino = await startCasino({ data, operatorSecret: SECRET }, { passwordCost: undefined });
const [keeper, guest] = [await casino.guest('Keeper'), await casino.guest('Guest')];
await keeper.connection.request('/account', { body: ACCOUNT });
const { codes } = await keeper.connection.request('/account/recovery-codes', { body: ACCOUNT });
const resetLink = await call(casino, OPERATOR, `POST /operator/players/${keeper.id}/reset-link`);
await keeper.connection.request('/bonuses/daily', { body: {} });

const timers = { betMs: 120_000, turnMs: 120_000 };
const id = await casino.openTable(keeper, {
  private: true,
  rules: { decks: 2, penetration: 0.25, pairs: true },
  timers,
});
const [own, behind] = await Promise.all(
  [keeper, guest].map(({ connection }) => connection.watch(id)),
);
await own.sit(1);
await behind.send('table:follow', { follow: 'never' });
const mayStop = () => own.view.shoe.number > 1 && own.view.prompts[0]?.actions.includes('hit');
while (!mayStop()) {
  const { round } = own.view;
  await own.bet(1, 1000);
  await own.bet(1, 100, 'pairs');
  await behind.send('table:bet', { box: 1, amount: 500 });
  await own.ready();
  await own.until((view) => view.prompts.length > 0 || view.round > round);
  while (own.view.round === round && !mayStop()) {
    const [prompt] = own.view.prompts;
    await own.answer(prompt.id, prompt.kind === 'turn' ? 'stand' : 'decline');
  }
}

// A table with a later rule, where the chips were switched, a round voided and a host stands in.
const later = await casino.openTable(keeper, { private: true, timers });
const command = (sent) => casino.casino.tables.execute(later, sent);
const [hosting, visiting] = await Promise.all(
  [keeper, guest].map(({ connection }) => connection.watch(later)),
);
await visiting.sit(2);
async function deal(cards: string) {
  await casino.stack(later, cards);
  await visiting.bet(2, 1000);
  await visiting.ready();
}
await deal('AS 7D KH TC');
await hosting.send('table:change', { rules: { decks: 1 } });
await hosting.send('table:change', { rules: { decks: 6, dealer22: 'push' } });
await visiting.until(({ rules }) => rules.dealer22);
await deal('TS 7D 6H TC');
await visiting.until(({ prompts }) => prompts.length > 0);
await command({ type: 'void', by: 'operator' });
await hosting.send('table:remove', { target: 'someone' });
hosting.close();
await keeper.connection.send('table:unwatch', { table: later });
await command({ type: 'appoint', target: guest.id, replacing: keeper.id });

// A decision and a result in the coach's progress.
const training = await keeper.connection.request('/training', { body: {} });
const coached = await keeper.connection.watch(training.table);
const { number: box } = coached.view.boxes.find(({ player }) => player);
await casino.stack(training.table, 'TS 7D 6H TC');
await coached.bet(box, 1000);
await coached.ready();
await coached.until(({ prompts }) => prompts.length > 0);
await coached.answer(coached.view.prompts[0].id, 'stand');

// An avatar, and a drill on the counter's path.
await keeper.connection.request('/me/avatar', { method: 'PUT', body: { face: 17, colour: 3 } });
await keeper.connection.request('/training/path/runs', {
  body: { step: 'tags', system: 'hi-lo', scores: [{ right: 39, asked: 40 }], ms: 30_000 },
});

// A report of a line that was then deleted, at a table that was closed and reopened.
const reopened = await casino.openTable(guest, { private: true });
await guest.connection.send('table:chat', { table: reopened, text: 'Rude' });
const [{ id: line }] = (await keeper.connection.request(`/tables/${reopened}/chat`)).lines;
await call(casino, keeper, 'POST /reports', { kind: 'line', table: reopened, line, reason: 'Why' });
for (const path of [`chat/${line}/delete`, 'close', 'reopen'])
  await call(casino, OPERATOR, `POST /operator/tables/${reopened}/${path}`, {});
const { reports } = await keeper.connection.request('/account/export');

const terms = {
  name: 'Stored Cup',
  seats: 2,
  hands: 1,
  fee: 2500,
  timers: { ...timers, pauseMs: 0 },
};
const { tournaments } = casino.casino;
const tournament = await tournaments.host(keeper.id, terms);
for (const player of [keeper, guest])
  await tournaments.enter(tournament, { id: player.id, bot: false });
const [final] = (await tournaments.read(tournament)).tables;
await (await keeper.connection.watch(final.id)).until(({ prompts }) => prompts.length > 0);
const evening = await storeEvening(casino, keeper, guest);
await casino.casino.leaderboards.flush();

// An admin, who has announced something, and has muted, renamed and banned a player.
await casino.casino.players.update(keeper.id, (was) => ({ ...was, role: 'admin' }));
const troll = await casino.guest('Troll');
for (const [path, body] of Object.entries({
  '/bulletin': { text: 'Stored for later' },
  [`/players/${troll.id}/mute`]: { reason: 'Spam' },
  [`/players/${troll.id}/rename`]: { reason: 'Rude' },
  [`/players/${troll.id}/ban`]: { minutes: 1440, reason: 'Insults' },
}))
  await keeper.connection.request(`/operator${path}`, { body });

const paths = [
  '/me',
  '/account',
  '/account/recovery-codes',
  `/tables/${id}/shoes/1`,
  `/tables/${id}/rounds/1`,
  `/tournaments/${tournament}`,
  `/tables/${later}`,
  `/tables/${later}/rounds`,
  `/tables/${later}/shoes/2`,
  `/tables/${reopened}`,
  '/training/progress',
  '/training/path',
  '/me/sessions',
  '/bulletin',
  '/operator/members?list=banned',
  '/operator/log',
  ...evening,
];
const answers = await Promise.all(
  paths.map(async (path) => [path, await keeper.connection.request(path)]),
);
const facts = {
  table: id,
  tournament,
  guest: { id: guest.id, token: guest.token },
  recovery: { code: codes[0], link: resetLink.code },
  identity: await storeIdentity(casino),
  storedAt: Date.now(),
  view: own.view,
  answers,
  reports,
};
await casino.close();

mkdirSync(folder, { recursive: true });
const redis = await startRedisServer();
for (const words of [
  ['backup', `${folder}casino.backup`, '--data', data],
  ['restore', `${folder}casino.backup`, '--redis', redis.url],
]) {
  const { code, stderr } = await runCli(words);
  if (code !== 0) throw new Error(stderr);
}
const client = new Redis(redis.url);
const keys = await Promise.all(
  (await client.keys('*'))
    .sort()
    .map(async (key) => [
      key.replace(/^soft17:/, ''),
      (await client.dumpBuffer(key)).toString('base64'),
    ]),
);
client.disconnect();
await redis.stop();
writeFileSync(`${folder}redis.json.gz`, gzipSync(JSON.stringify(keys)));
writeFileSync(`${folder}casino.mdb.gz`, gzipSync(readFileSync(join(data, 'casino.mdb'))));
writeFileSync(`${folder}facts.json`, `${JSON.stringify(facts)}\n`);
rmSync(data, { recursive: true });
