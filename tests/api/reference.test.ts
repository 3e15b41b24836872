import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { ROUTES_PAGE, routeReference } from '../../scripts/reference/routes.js';
import { PAGE, socketReference } from '../../scripts/reference/socket-events.js';
import { startCasino } from '../support/casino.js';

const HINT = 'Run: npx tsx scripts/reference/write.ts';

it('has a reference of the socket events that matches the schemas', () => {
  expect(readFileSync(PAGE, 'utf8'), HINT).toBe(socketReference());
});

it('has a list of routes that matches the casino', async () => {
  const casino = await startCasino();
  onTestFinished(casino.close);
  expect(readFileSync(ROUTES_PAGE, 'utf8'), HINT).toBe(await routeReference(casino.url));
});
