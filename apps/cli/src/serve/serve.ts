import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import {
  type RunningServer,
  readSettings,
  SettingsError,
  StoreSetupError,
  serve,
} from '@soft17/server';
import { UsageError } from '../input/usage-error.js';
import { readConfig } from './config.js';
import { greeting } from './greeting.js';

const SHUTDOWN_WITHIN_MS = 10_000;

export interface ServeFlags {
  port?: number;
  host?: string;
  redis?: string;
  data?: string;
  config?: string;
  rateLimit: boolean;
}

export async function runServe(flags: ServeFlags): Promise<void> {
  // A full collection slows a large casino for a moment, so the heap may double between two.
  setFlagsFromString('--heap-growing-percent=100');
  // Threads that share a young collection spin while they wait for each other, if cores are few.
  setFlagsFromString('--no-parallel-scavenge');
  // A crowd that connects at once makes V8 take every message for long-lived, and fill the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Otherwise V8 hurries to mark the heap in half a second, on the thread that players wait for.
  setFlagsFromString('--no-incremental-marking-task');
  const server = await start(flags);
  const { logger } = server.casino;
  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    process.once(signal, () => {
      logger.info({ signal }, 'shutting down');
      // Everything acknowledged is stored already, so a stuck connection is not worth waiting for.
      setTimeout(() => process.exit(), SHUTDOWN_WITHIN_MS).unref();
      void server.close().then(() => process.exit());
    });
  }
  // Without a config file, a closed terminal ends the casino as it ends any program.
  if (server.casino.reread) {
    process.on('SIGHUP', () => {
      server.reloader.here().catch((err: unknown) => logger.error({ err }, 'reload failed'));
    });
  }
  console.log(greeting(server));
}

async function start({ redis, rateLimit, config, ...flags }: ServeFlags): Promise<RunningServer> {
  // A flag wins over the environment, so `--data` means the folder even where REDIS_URL is set.
  const env = flags.data === undefined ? process.env : { ...process.env, REDIS_URL: undefined };
  const file = config ?? env.SOFT17_CONFIG?.trim();
  const flagged = Object.entries({ ...flags, redisUrl: redis, rateLimit: rateLimit && undefined });
  const given = Object.fromEntries(flagged.filter(([, value]) => value !== undefined));
  async function read(warn: (warning: string) => void): Promise<ReturnType<typeof readSettings>> {
    return readSettings({ ...(file ? await readConfig(file) : {}), ...given }, env, warn);
  }
  const warnings: string[] = [];
  try {
    const server: RunningServer = await serve(await read((warning) => warnings.push(warning)), {
      env,
      clientDir: fileURLToPath(new URL('./client', import.meta.url)),
      // Standard input can be read only once.
      reread:
        file && file !== '-'
          ? () => read((warning) => server.casino.logger.warn(warning))
          : undefined,
    });
    for (const warning of warnings) server.casino.logger.warn(warning);
    return server;
  } catch (error) {
    if (error instanceof SettingsError || error instanceof StoreSetupError)
      throw new UsageError(error.message);
    throw error;
  }
}
