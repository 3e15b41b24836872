import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings, serve } from '../../apps/server/src/index.js';
import { ROUTES_PAGE, routeReference } from './routes.js';
import { PAGE, socketReference } from './socket-events.js';

writeFileSync(PAGE, socketReference());

const data = mkdtempSync(join(tmpdir(), 'soft17-'));
const casino = await serve(readSettings({ data, port: 0, logLevel: 'error' }));
writeFileSync(ROUTES_PAGE, await routeReference(casino.url));
await casino.close();
rmSync(data, { recursive: true });
