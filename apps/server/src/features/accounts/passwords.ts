import { scrypt, timingSafeEqual } from 'node:crypto';
import type { Entropy } from '../../base/entropy.js';
import { busy } from '../../journal/queues.js';
import { refuse } from './refusals.js';

/** 32 MiB for each hash, filled three times: more memory would crowd a small host. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const SHORTEST = 8;
const MOST_WAITING = 32;
const TOO_PLAIN =
  /^(?:(.{1,3})\1+|(?:password|blackjack|qwertyuiop|qwerty|soft17)\d{0,4}|0?1234567890?|0?12345678)$/i;

/** The cost is stored with the hash, so that a later release can raise it. */
export interface PasswordHash {
  scrypt: typeof COST;
  salt: string;
  hash: string;
}

export interface Passwords {
  hash(password: string): Promise<PasswordHash>;
  /** Takes as long without a hash as with one, so that the time does not tell which names exist. */
  matches(password: string, stored: PasswordHash | undefined): Promise<boolean>;
}

export function checkNewPassword(password: string, name: string): void {
  if ([...password].length < SHORTEST) {
    throw refuse('password-too-short', { least: SHORTEST });
  }
  if (TOO_PLAIN.test(password) || password.toLowerCase() === name.toLowerCase()) {
    throw refuse('password-too-plain');
  }
}

export function createPasswords(entropy: Entropy, usualCost = COST): Passwords {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  /** One at a time: the embedded store and the pages need Node's other threads. */
  function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
    if (waiting >= MOST_WAITING) return Promise.reject(busy());
    waiting++;
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    const run = (): Promise<Buffer> =>
      new Promise((resolve, reject) => {
        // Keyboards differ in how they compose the same letter.
        scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      });
    const derived = last.then(run).finally(() => waiting--);
    last = derived.catch(() => undefined);
    return derived;
  }

  return {
    async hash(password) {
      const salt = entropy(16, 'base64url');
      return {
        scrypt: usualCost,
        salt,
        hash: (await derive(password, salt, usualCost)).toString('base64url'),
      };
    },
    async matches(password, stored) {
      const key = await derive(password, stored?.salt ?? '', stored?.scrypt ?? usualCost);
      return stored !== undefined && timingSafeEqual(key, Buffer.from(stored.hash, 'base64url'));
    },
  };
}
