import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { openCasinoTable } from '../../apps/cli/src/load/casino-table.js';
import { gather, type LoadTable } from '../../apps/cli/src/load/drive.js';
import { DURABLE, type RedisServer, startRedisServer } from '../../tests/support/redis-server.js';
import { openBareTable } from './bare-table.js';
import type { Size } from './pattern.js';
import type { Reading } from './probe.js';

export const CONTENDERS = {
  bare: 'bare Socket.IO',
  commit: 'the same with one Redis commit',
  colyseus: 'Colyseus, in memory',
  redis: 'Soft17 on Redis',
  embedded: 'Soft17, embedded store',
  other: 'the build in BENCH_OTHER, on Redis',
  otherEmbedded: 'the build in BENCH_OTHER, embedded store',
} as const;

export type ContenderName = keyof typeof CONTENDERS;

/** Those that BENCH_SERVERS names, or else a part's usual ones. */
export function chosenContenders(usual: readonly ContenderName[]): readonly ContenderName[] {
  return (process.env.BENCH_SERVERS?.split(',') as ContenderName[] | undefined) ?? usual;
}

export const SEVEN: Size = { players: 7, spectators: 0 };

/** A server in a process of its own, on loopback, with a Redis of its own if it needs one. */
export interface Contender {
  url: string;
  redis: RedisServer | null;
  data: string;
  openTables(count: number, size: Size): Promise<LoadTable[]>;
  /** With `collect`, after a full garbage collection. */
  read(collect?: boolean): Promise<Reading>;
  kill(): Promise<void>;
  /** On the same port and data. Not Colyseus. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Plain JavaScript, so that no server carries a TypeScript loader. */
function compiled(path: string): string {
  const outfile = join(dirname(here(path)), 'dist', `${basename(path, '.ts')}.js`);
  buildSync({
    entryPoints: [here(path)],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

export function hasColyseus(): boolean {
  return existsSync(here('../peers/colyseus/node_modules'));
}

async function openerOf(
  name: ContenderName,
): Promise<(url: string, size: Size) => Promise<LoadTable>> {
  if (name === 'colyseus') return (await import(compiled('../peers/colyseus/table.ts'))).openTable;
  if (name === 'bare' || name === 'commit') return openBareTable;
  return (url, size) => openCasinoTable(url, { ...size, asPeople: true });
}

export async function startContender(
  name: ContenderName,
  env: Record<string, string> = {},
): Promise<Contender> {
  const redis = ['commit', 'redis', 'other'].includes(name)
    ? await startRedisServer(DURABLE)
    : null;
  const data = mkdtempSync(join(tmpdir(), 'soft17-bench-'));
  const execArgv = [
    // As `npm start` does, and for the baselines too.
    '--v8-pool-size=0',
    '--expose-gc',
    '--import',
    compiled('./probe.ts'),
    ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []),
  ];
  const open = await openerOf(name);
  const opened: LoadTable[] = [];
  let child: ChildProcess;

  function commandLine(): string[] {
    if (name === 'colyseus') return [compiled('../peers/colyseus/server.ts')];
    const port = contender.url ? new URL(contender.url).port : '0';
    if (name === 'bare' || name === 'commit')
      return [compiled('./bare-server.ts'), port, redis?.url ?? ''];
    const store = redis ? ['--redis', redis.url] : ['--data', data];
    return [
      (name.startsWith('other') && process.env.BENCH_OTHER) || here('../../dist/soft17.js'),
      'serve',
      '--port',
      port,
      '--host',
      '127.0.0.1',
      '--no-rate-limit',
      ...store,
    ];
  }

  const contender: Contender = {
    url: '',
    redis,
    data,
    async openTables(count, size) {
      const tables = await gather(count, 8, () => open(contender.url, size));
      opened.push(...tables);
      return tables;
    },
    async read(collect = false) {
      child.send({ collect });
      // Colyseus sends messages of its own, meant for a process manager.
      for await (const [message] of on(child, 'message')) if (message.cpuUs) return message;
      throw new Error('The server has gone.');
    },
    async start() {
      const [script = '', ...args] = commandLine();
      child = fork(script, args, {
        execArgv,
        env: { ...process.env, SOFT17_LOG_LEVEL: 'warn', ...env },
        stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      });
      const [line] = await once(child.stdout as NodeJS.ReadableStream, 'data', {
        signal: AbortSignal.timeout(60_000),
      });
      contender.url = /http:\/\/[\d.]+:\d+/.exec(String(line))?.[0] ?? '';
    },
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
    async stop() {
      for (const table of opened) table.close();
      // A plain exit lets a profiler write its file.
      child.disconnect();
      await once(child, 'exit');
      await redis?.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
  await contender.start();
  return contender;
}
