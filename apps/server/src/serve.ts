import { destination, type Logger, pino } from 'pino';
import { type Clock, systemClock } from './base/clock.js';
import { systemEntropy } from './base/entropy.js';
import { checkBackup } from './check-backup.js';
import { startPacking, startRetention } from './core/retention/index.js';
import { openStandingTables } from './core/tables/standing.js';
import { scheduleBackups } from './features/backups/schedule.js';
import { keepSetUp } from './journal/keep-set-up.js';
import type { Dependencies } from './journal/runtime.js';
import { type Settings, SettingsError } from './settings/settings.js';
import { strayVariables } from './settings/variables.js';
import { openStore } from './storage/open.js';
import { type Addresses, addressesOf } from './transport/http/addresses.js';
import { nodeName } from './transport/http/node-name.js';
import { createCasino, createServer, type Server } from './wiring.js';

export interface ServeOptions
  extends Pick<Dependencies, 'analysesFile' | 'passwordCost' | 'reread'> {
  /** The folder of the built client. Without it, there are routes and sockets but no pages. */
  clientDir?: string | undefined;
  logger?: Logger;
  clock?: Clock;
  /** Checked for misspelt settings. */
  env?: NodeJS.ProcessEnv;
}

export interface RunningServer extends Server, Addresses {
  close(): Promise<void>;
}

/** Opens the store and listens. What the operator must mend is a SettingsError or StoreSetupError. */
export async function serve(
  settings: Settings,
  options: ServeOptions = {},
): Promise<RunningServer> {
  const { clock = systemClock, logger = pino({ level: settings.logLevel }, destination(2)) } =
    options;
  for (const warning of strayVariables(options.env ?? {})) logger.warn(warning);
  const store = await openStore({
    redisUrl: settings.redisUrl,
    dataDir: settings.data,
    logger,
    clock,
  });
  const { analysesFile, passwordCost, reread } = options;
  const entropy = systemEntropy();
  const casino = createCasino({
    store,
    clock,
    entropy,
    logger,
    settings,
    analysesFile,
    passwordCost,
    reread,
  });
  const server = await createServer(casino, options.clientDir);
  const close = async (): Promise<void> => {
    await server.http.close();
    await store.close();
  };
  try {
    await keepSetUp(casino, () => openStandingTables(casino));
    await listen(server, settings);
  } catch (error) {
    await close();
    throw error;
  }
  startRetention(casino);
  startPacking(casino);
  scheduleBackups(casino, checkBackup, nodeName(server.http));
  return { ...server, ...addressesOf(server.http, settings), close };
}

async function listen({ http }: Server, { port, host }: Settings): Promise<void> {
  try {
    await http.listen({ port, host, backlog: 4096 });
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new SettingsError(`Port ${port} is taken. Choose another with --port or PORT.`);
    if (!syscall) throw error;
    throw new SettingsError(
      `Cannot listen on ${host}, port ${port} (${message}). Check --host and --port.`,
    );
  }
}
