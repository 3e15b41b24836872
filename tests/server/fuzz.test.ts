import { actionSchema, clientMessageSchemas } from '@soft17/protocol';
import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit } from '../../apps/server/src/audit.js';
import { startCasino, stoppedClock, type TestCasino, type TestPlayer } from '../support/casino.js';
import { rawSocket } from '../support/raw-socket.js';

const OPERATOR_SECRET = 'a-secret-that-is-long-enough';
const logged: string[] = [];
let casino: TestCasino;
let ann: TestPlayer;
let table: string;

beforeAll(async () => {
  const logger = pino({ level: 'error' }, { write: (line) => logged.push(line) });
  // A timer's commit would be taken for a refused request's.
  const clock = stoppedClock();
  casino = await startCasino({ operatorSecret: OPERATOR_SECRET }, { logger, clock });
  ann = await casino.guest('Ann');
  table = await casino.openTable(ann, { timers: { betMs: 120_000, turnMs: 120_000 } });
});
afterAll(() => casino.close());

const nasty = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary', maxLength: 40 }),
  fc.constantFrom(
    '',
    '__proto__',
    'constructor',
    '\u0000',
    '\ud800',
    'x'.repeat(400),
    '-1',
    '1e999',
    -1,
    0,
    0.5,
    2 ** 53,
    1e308,
  ),
  fc.integer({ min: 0, max: 8 }),
);
const mostly = (likely) =>
  fc.oneof({ weight: 12, arbitrary: likely }, { weight: 1, arbitrary: nasty });

/** The embedded store's own count. A dump has it too, but reads much else first. */
const commits = () => Number(casino.casino.store.reader().text('meta', 'number'));

test('no socket message crashes the server, and a refused one changes nothing', async () => {
  const raw = await rawSocket(casino.url, ann.token);
  await raw.watch(table);
  const names = Object.keys(clientMessageSchemas).filter((name) => !/close|unwatch/.test(name));
  const message = fc.record({
    id: mostly(fc.uuid()),
    table: mostly(fc.constant(table)),
    box: mostly(fc.integer({ min: 1, max: 3 })),
    amount: mostly(fc.constantFrom(undefined, 0, 500, 1000)),
    action: mostly(fc.constantFrom('hit', 'stand', 'decline', ...actionSchema.options)),
    rules: mostly(
      fc.dictionary(fc.constantFrom('boxes', 'speed', 'penetration', 'toString'), nasty, {
        maxKeys: 1,
      }),
    ),
    ...Object.fromEntries(
      ['text', 'seed', 'target', 'follow', 'tournament', 'reaction'].map((key) => [key, nasty]),
    ),
    ...Object.fromEntries(
      ['paused', 'locked', 'waiting', 'allowed', 'muted', 'sittingOut'].map((key) => [
        key,
        mostly(fc.boolean()),
      ]),
    ),
  });
  const name = fc.oneof(
    fc.constantFrom(...names, 'toString', 'nothing', 7),
    fc.constantFrom('table:sit', 'table:bet', 'table:ready', 'table:answer'),
  );
  const outcomes = new Set();
  for (const [event, payload] of fc.sample(fc.tuple(name, mostly(message)), {
    seed: 17,
    numRuns: 1500,
  })) {
    const { seq } = raw;
    const sent = payload?.id ? { prompt: raw.view.prompts[0]?.id, ...payload } : payload;
    const ack = await raw.socket.emitWithAck(event, sent);
    outcomes.add(ack.error?.code ?? 'ok');
    if (!ack.ok)
      expect([raw.seq, ack.error.code], JSON.stringify([event, sent])).toEqual([
        seq,
        expect.not.stringMatching(/internal|store/),
      ]);
  }
  expect([raw.gaps, logged]).toEqual([0, []]);
  expect(raw.view.round).toBeGreaterThan(1);
  expect(outcomes.size).toBeGreaterThan(10);
});

test('no raw frame crashes the server', async () => {
  const frames = [
    '',
    '2',
    '2[',
    '2[]',
    '2{}',
    '21[{"toString":1}]',
    '2/x,["a"]',
    '3',
    '31[]',
    '4',
    '9',
    '0',
    '0{"token":7}',
    '51-["a",{"_placeholder":true,"num":9}]',
    `21["table:sit",${'['.repeat(20_000)}${']'.repeat(20_000)}]`,
    Buffer.from([1, 2, 3]),
  ];
  for (const frame of frames) {
    const raw = await rawSocket(casino.url, ann.token);
    raw.socket.io.engine.write(frame);
    await raw.socket
      .timeout(2000)
      .emitWithAck('table:unwatch', { table })
      .catch(() => undefined);
  }
  expect([(await (await rawSocket(casino.url)).watch(table)).ok, logged]).toEqual([true, []]);
});

/** Values that mostly fit a JSON schema, so that they get past validation and into the route. */
function near(schema) {
  if (schema.enum) return mostly(fc.constantFrom(...schema.enum));
  if (schema.anyOf ?? schema.oneOf) return fc.oneof(...(schema.anyOf ?? schema.oneOf).map(near));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, field]) => [key, near(field)]);
    return mostly(fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] }));
  }
  if (schema.type === 'array') return mostly(fc.array(near(schema.items ?? {}), { maxLength: 3 }));
  if (schema.type === 'boolean') return mostly(fc.boolean());
  if (/integer|number/.test(schema.type))
    return mostly(fc.constantFrom(schema.minimum ?? 1, schema.maximum ?? 2, 1, 2, 1000));
  return schema.type === 'string'
    ? fc.oneof(nasty, fc.constantFrom(table, ann.id, 'downtown'))
    : fc.oneof(nasty, fc.constant({}));
}

test('no request to any route gets a 500, and a refused one commits nothing', {
  timeout: 300_000,
}, async () => {
  const { paths } = await (await fetch(`${casino.url}/api/v1/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  expect(routes.length).toBeGreaterThan(30);
  const text = (value) =>
    encodeURIComponent(
      String(typeof value === 'object' ? JSON.stringify(value) : value).toWellFormed(),
    );
  for (const { path, method, parameters = [], requestBody } of routes) {
    const token = path.includes('/operator') ? OPERATOR_SECRET : (await casino.guest()).token;
    const input = fc.record({
      values: fc.record(
        Object.fromEntries(parameters.map(({ name, schema }) => [name, near(schema)])),
        { requiredKeys: parameters.filter(({ required }) => required).map(({ name }) => name) },
      ),
      body: requestBody
        ? near(requestBody.content['application/json'].schema)
        : fc.constant(undefined),
    });
    for (const { values, body } of fc.sample(input, { seed: 17, numRuns: 20 })) {
      const query = parameters
        .filter((one) => one.in === 'query' && one.name in values)
        .map(({ name }) => `${name}=${text(values[name])}`);
      const url = `${casino.url}${path.replace(/{(\w+)}/g, (_, name) => text(values[name]))}?${query.join('&')}`;
      const before = commits();
      const response = await fetch(url, {
        method: method.toUpperCase(),
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      const what = `${method} ${url} ${JSON.stringify(body)}: ${await response.text()}`.slice(
        0,
        1000,
      );
      expect(response.status, what).toBeLessThan(500);
      if (!response.ok) expect(commits(), what).toBe(before);
    }
  }
  expect(commits()).toBeGreaterThan(routes.length);
  expect([logged, (await audit(casino.casino.store)).problems]).toEqual([[], []]);
});
