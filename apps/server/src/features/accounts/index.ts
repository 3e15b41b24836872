import { perMinute } from '../../base/limits/buckets.js';
import type { Players } from '../../core/players/players.js';
import type { Tables } from '../../core/tables/tables.js';
import type { Runtime } from '../../journal/runtime.js';
import { sharedLimiter } from '../../journal/shared-limits.js';
import type { Http } from '../../transport/http/http.js';
import type { Gateway } from '../../transport/sockets/gateway.js';
import type { History } from '../history/index.js';
import type { Leaderboards } from '../leaderboards/leaderboards.js';
import type { Odds } from '../odds/odds.js';
import { serveCookieRoutes } from './cookie.js';
import { serveDeviceRoutes } from './device-routes.js';
import { createPasswords, type Passwords } from './passwords.js';
import { refuse } from './refusals.js';
import { serveAccountRoutes } from './routes.js';
import { serveTokenRoutes } from './token-routes.js';

const REQUESTS_PER_MINUTE = 30;

interface Services
  extends Pick<
    Runtime,
    'journal' | 'store' | 'clock' | 'entropy' | 'logger' | 'settings' | 'passwordCost'
  > {
  players: Players;
  tables: Tables;
  odds: Odds;
  history: History;
  leaderboards: Leaderboards;
}

/** What every way of making an account shares. */
export interface SignUps {
  passwords: Passwords;
  /** Limits how often one address may have a password hashed. */
  admit(address: string): Promise<void>;
}

export function serveAccounts(services: Services, http: Http, gateway: Gateway): SignUps {
  const accounts = {
    ...services,
    passwords: createPasswords(services.entropy, services.passwordCost),
  };
  const admit = sharedLimiter(
    services,
    'accounts',
    () => perMinute(REQUESTS_PER_MINUTE),
    () => refuse('account-rate', { most: REQUESTS_PER_MINUTE }),
  );
  serveAccountRoutes(accounts, http, admit);
  serveTokenRoutes(accounts, http, admit);
  serveDeviceRoutes(services, http, admit);
  serveCookieRoutes(services, http);
  services.players.onChange((id) => gateway.sendToPlayer(id, 'me:changed', {}));
  return { passwords: accounts.passwords, admit };
}
