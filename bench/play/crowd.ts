import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gather, type LoadTable } from '../../apps/cli/src/load/drive.js';
import {
  CONTENDERS,
  type Contender,
  type ContenderName,
  chosenContenders,
  SEVEN,
  startContender,
} from './contenders.js';
import { actOnce, type Measured, measure, printTable, stagger } from './measure.js';

const PACE = { seconds: Number(process.env.BENCH_SECONDS ?? 60), thinkMs: 2000 };
const SERVERS = chosenContenders(['bare', 'redis']);

type Row = (string | number)[];

/** Sooner than V8 would: ws keeps each socket's last message until a full collection. */
const COLLECT_EVERY_MS = 12_500;
/** After a collection, V8's threads sweep for about this long, on every core. */
const SWEEP_MS = 250;

/**
 * This process holds all the clients, and a full collection in it would count as the server's delay.
 * So it collects at set times, with the schedule's clock stopped.
 */
async function measureBetweenCollections(
  server: Contender,
  tables: readonly LoadTable[],
): Promise<Measured> {
  setFlagsFromString('--heap-growing-percent=200');
  setFlagsFromString('--expose-gc');
  const gc: () => void = runInNewContext('gc');
  const collect = (): void => {
    gc();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SWEEP_MS);
  };
  let stoppedMs = 0;
  collect();
  const timer = setInterval(() => {
    const from = performance.now();
    collect();
    stoppedMs += performance.now() - from;
  }, COLLECT_EVERY_MS);
  const now = (): number => performance.now() - stoppedMs;
  return measure(server, tables, { ...PACE, now }).finally(() => clearInterval(timer));
}

/** Seconds from `kill -9` until every table has acted, and all at it have seen that. */
async function timeReturn(server: Contender, tables: readonly LoadTable[]): Promise<number> {
  const killedAt = performance.now();
  await server.kill();
  await server.start();
  await gather(tables.length, tables.length, (index) => actOnce(tables[index] as LoadTable));
  return (performance.now() - killedAt) / 1000;
}

async function runCrowd(name: ContenderName, count: number, kill: boolean): Promise<Row> {
  const server = await startContender(name);
  // What is loaded and compiled on first use is no part of a player's cost.
  await stagger(await server.openTables(26, SEVEN));
  const empty = await server.read(true);
  const tables = await server.openTables(count, SEVEN);
  await stagger(tables);
  const run = await measureBetweenCollections(server, tables);
  const full = await server.read(true);
  const each = (figure: 'heapBytes' | 'residentBytes'): string =>
    ((full[figure] - empty[figure]) / (count * SEVEN.players) / 1000).toFixed(1);
  const back = kill ? (await timeReturn(server, tables)).toFixed(1) : 'not killed';
  await server.stop();
  return [
    CONTENDERS[name],
    `${run.p50Ms} / ${run.p99Ms}`,
    `${run.broadcastP50Ms} / ${run.broadcastP99Ms}`,
    run.errors,
    Math.round(run.cpuUs),
    Math.round(run.redisCpuUs),
    each('heapBytes'),
    each('residentBytes'),
    back,
  ];
}

async function compare(usual: { players: number; runs: number; kill: boolean }): Promise<void> {
  const tables = Math.ceil(Number(process.env.BENCH_PLAYERS ?? usual.players) / SEVEN.players);
  const rows: Row[] = [];
  for (let run = 0; run < Number(process.env.BENCH_RUNS ?? usual.runs); run++)
    for (const name of SERVERS) rows.push(await runCrowd(name, tables, usual.kill));
  printTable(
    `${tables * SEVEN.players} players at ${tables} tables, an action every 2 s at each, for ${PACE.seconds} s`,
    [
      [
        'server',
        'ack ms, p50 / p99',
        'broadcast ms, p50 / p99',
        'errors',
        'CPU µs an action',
        "Redis's µs",
        'heap kB a player',
        'resident kB a player',
        's from the kill until all are back',
      ],
      ...rows,
    ],
  );
}

/** Ten thousand players: latency, memory, and how soon all are back after their node dies. */
export function crowd(): Promise<void> {
  return compare({ players: 10_000, runs: 3, kill: true });
}

/** Twice as many. `ulimit -n` must allow a few hundred more open files than there are players. */
export function capacity(): Promise<void> {
  return compare({ players: 20_000, runs: 1, kill: false });
}
