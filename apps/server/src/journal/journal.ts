import type { ErrorCode, ProtocolError } from '@soft17/protocol';
import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import { ClockWatch, roughly } from '../base/clock-watch.js';
import type { Entropy } from '../base/entropy.js';
import { nullIfTooNew, Refused } from '../base/errors.js';
import { type Store, StoreUnavailableError } from '../storage/store.js';
import { StreamCache } from './cache.js';
import { type DeadlineHandlers, Deadlines } from './deadlines.js';
import { decode, encode } from './format.js';
import type { AnyKind, Change, Snapshot, StreamKind } from './kind.js';
import { busy, Queues } from './queues.js';
import { type Follower, type Stream, sameHead } from './stream.js';
import { type Part, Transaction } from './transaction.js';

const RECEIPT_TTL_MS = 10 * 60_000;
/** Every command is answered within two seconds, whatever the store does. */
const ANSWER_WITHIN_MS = 1_800;
const MOST_ATTEMPTS = 50;
/** These refusals get no receipt, since a later try or another node can do the work. */
const NOT_FINAL: readonly ErrorCode[] = ['busy', 'rate-limited', 'needs-upgrade'];

export interface JournalDependencies {
  store: Store;
  clock: Clock;
  entropy: Entropy;
  logger: Logger;
}

export interface TransactOptions {
  /** Work under one name runs in order on this node. Name the most contended stream or record. */
  queue: string;
  /** For ten minutes, work with the same key gets the first one's result, or its refusal. */
  receipt?: string | undefined;
  /** For retention, whose commits are tried even while the store is full. */
  makesRoom?: boolean;
}

type Work<Value> = (tx: Transaction) => Promise<Value>;
type Answer<Value> = { value: Value } | { error: ProtocolError };

/** Event sourcing with optimistic concurrency: read, decide, and commit if no read is stale. */
export class Journal {
  /** This node's clock, watched for leaps. */
  readonly time: ClockWatch;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #cache: StreamCache;
  readonly #queues = new Queues();
  readonly #deadlines: Deadlines;
  /** The id of each commit of this node's begins with it. */
  readonly #node: string;
  #commits = 0;
  #available = true;
  #upSince: number;

  constructor(dependencies: JournalDependencies) {
    const { store, clock, entropy, logger } = dependencies;
    this.#store = store;
    this.#clock = clock;
    this.#node = entropy(6, 'base64url');
    this.#upSince = clock.now();
    this.time = new ClockWatch(clock, (ms, now) => {
      logger.warn(
        { leapMs: ms },
        `The clock leapt ${roughly(ms)} ${ms > 0 ? 'forward' : 'back'}. ` +
          'Timers start again, and nothing is deleted for it.',
      );
      this.#upSince = now;
      if (ms < 0) this.#deadlines.reviewAll(ANSWER_WITHIN_MS);
    });
    this.#cache = new StreamCache(dependencies, this.time, this.#node);
    this.#deadlines = new Deadlines(dependencies, this.time, this.#cache);
    store.onAvailability((available) => {
      this.#available = available;
      this.#upSince = clock.now();
      if (!available) return;
      this.#cache.checkAll();
      this.#deadlines.repeatRecentReview();
    });
  }

  get available(): boolean {
    return this.#available;
  }

  /** When this node started, last got its store back, or last saw its clock leap. */
  get upSince(): number {
    this.time.now();
    return this.#upSince;
  }

  get streamsInMemory(): number {
    return this.#cache.size;
  }

  /** A stream with everything that was committed before this call, or `needs-upgrade`. */
  read<State, Event>(kind: StreamKind<State, Event>, id: string): Promise<Snapshot<State>> {
    return this.#cache.catchUp(this.#cache.open(kind, id)) as Promise<Snapshot<State>>;
  }

  /** For lists, which go on without a stream that needs a newer release. Such a one gives null. */
  readIfServed<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Snapshot<State> | null> {
    return this.read(kind, id).catch(nullIfTooNew);
  }

  /** This node's copy, if it has one. It is current only while the stream is followed. */
  peek<State, Event>(kind: StreamKind<State, Event>, id: string): Snapshot<State> | null {
    return (this.#cache.find(kind, id)?.snapshot ?? null) as Snapshot<State> | null;
  }

  /** Hears each later entry once and in order, from any node. Follow first, then `read`. */
  follow<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
    follower: Follower<State, Event>,
  ): () => void {
    return this.#cache.follow(this.#cache.open(kind, id), follower);
  }

  /** Hears every entry that this node commits, and those of others that it happens to read. */
  observe<State, Event>(
    kind: StreamKind<State, Event>,
    observer: (change: Change<State, Event>) => void,
  ): void {
    this.#cache.observe(kind, observer as (change: Change<unknown, unknown>) => void);
  }

  onDeadline(
    kind: AnyKind,
    act: DeadlineHandlers['act'],
    recover?: DeadlineHandlers['recover'],
  ): void {
    this.#deadlines.handle(kind.prefix, { act, recover });
  }

  /** Records, read outside any transaction. One that needs a newer release is null. */
  async get<Value>(keys: readonly string[]): Promise<(Value | null)[]> {
    const texts = keys.length > 0 ? await this.#store.get(keys) : [];
    return texts.map((text) => {
      try {
        return text === null ? null : decode<Value>(text);
      } catch (error) {
        return nullIfTooNew(error);
      }
    });
  }

  /**
   * Commits what `work` writes, and resolves with its result, which must be plain data. If the
   * work throws a `Refused`, nothing is written. Any other rejection leaves the outcome unknown.
   */
  transact<Value>(options: TransactOptions, work: Work<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      let expired = false;
      const cancel = this.#clock.after(ANSWER_WITHIN_MS, () => {
        expired = true;
        reject(new StoreUnavailableError('The store did not answer in time.'));
      });
      const run = async (): Promise<Answer<Value>> => {
        for (let attempt = 0; attempt < MOST_ATTEMPTS && !expired; attempt++) {
          const answer = await this.#attempt(work, options);
          if (answer) return answer;
        }
        throw busy();
      };
      this.#queues.run(options.queue, run).then(
        (answer) => {
          cancel();
          if ('error' in answer) reject(Refused.from(answer.error));
          else resolve(answer.value);
        },
        (error: unknown) => {
          cancel();
          reject(error);
        },
      );
    });
  }

  /**
   * For an error that comes before a command's transaction. A repeat gets its first answer in place
   * of a refusal, and a first refusal is stored like any other.
   */
  failOnce<Value>(receipt: string | undefined, error: unknown): Promise<Value> {
    if (receipt === undefined || !(error instanceof Refused)) return Promise.reject(error);
    return this.transact({ queue: receipt, receipt }, () => Promise.reject(error));
  }

  close(): void {
    this.#deadlines.close();
    this.#cache.close();
  }

  /** Null means that something had moved, and this node has now caught up with it. */
  async #attempt<Value>(
    work: Work<Value>,
    { receipt: key, makesRoom }: TransactOptions,
  ): Promise<Answer<Value> | null> {
    const tx = new Transaction(this.#cache, this.#store, this.time.now());
    let answer: Answer<Value>;
    try {
      answer = { value: await work(tx) };
    } catch (error) {
      if (!(error instanceof Refused) || NOT_FINAL.includes(error.code)) throw error;
      // A refusal gets a receipt too, or a late repeat could succeed after its sender was told no.
      tx.discardWrites();
      answer = { error: error.refusal };
    }
    const id = `${this.#node}${(++this.#commits).toString(36)}`;
    const receipt =
      key === undefined ? undefined : { key, value: encode(answer), ttlMs: RECEIPT_TTL_MS };
    const commit = tx.toCommit(id, receipt);
    if (makesRoom) commit.makesRoom = true;
    const outcome = await this.#store.commit(commit);
    if (outcome.kind === 'committed') {
      this.#apply(tx, id);
      return answer;
    }
    await Promise.all(tx.parts.map(({ kind, id }) => this.readIfServed(kind, id)));
    return outcome.kind === 'repeat' ? decode(outcome.receipt) : null;
  }

  /** Every copy is moved on before anyone is told, so that listeners see the whole commit. */
  #apply({ parts, now }: Transaction, commit: string): void {
    const moved: { stream: Stream; part: Part }[] = [];
    const confirmedAt = this.time.elapsed();
    for (const part of parts) {
      const stream = this.#cache.find(part.kind, part.id);
      if (!stream || (part.events.length === 0 && !part.removed)) continue;
      if (part.removed || !sameHead(stream.snapshot?.head, part.head)) {
        this.#cache.catchUpLater(stream);
        continue;
      }
      stream.snapshot = {
        head: { version: part.head.version + 1, commit },
        state: part.after,
        level: part.levelAfter,
      };
      stream.confirmedAt = confirmedAt;
      moved.push({ stream, part });
    }
    for (const { stream, part } of moved) {
      const { id, head, events, before, after, levelAfter: level } = part;
      const change = {
        id,
        version: head.version + 1,
        at: now,
        events,
        before,
        after,
        level,
        local: true,
        whole: true,
      };
      this.#cache.tellChange(stream, change);
    }
  }
}
