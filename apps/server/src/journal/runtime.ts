import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import type { Entropy } from '../base/entropy.js';
import type { Settings } from '../settings/settings.js';
import type { ManagedStore } from '../storage/managed.js';
import { Journal } from './journal.js';

/** All that a casino gets from outside. The simulation passes fakes for them. */
export interface Dependencies {
  store: ManagedStore;
  clock: Clock;
  entropy: Entropy;
  logger: Logger;
  /** A reload changes it in place, so read a setting when it is needed, and keep no copy. */
  settings: Settings;
  /** Reads the settings again, or rejects with the cause. Absent without a config file. */
  reread?: (() => Promise<Settings>) | undefined;
  /** The presets' odds, worked out beforehand, if they are not beside the bundle. */
  analysesFile?: string | undefined;
  /** For tests that hash many passwords. No setting leads here. */
  passwordCost?: { N: number; r: number; p: number } | undefined;
}

/** The journal and the node's dependencies. A module picks from it what it needs. */
export interface Runtime extends Dependencies {
  journal: Journal;
  /** Registers what stops a feature's timers, subscriptions and threads. */
  onClose(task: () => unknown): void;
  /** Listeners run after each reload, when `settings` has its new values. */
  reloads: { on(listener: () => unknown): void; listeners: readonly (() => unknown)[] };
  /** Stops all work. The store stays open: it belongs to whoever opened it. */
  close(): Promise<void>;
}

export function createRuntime(dependencies: Dependencies): Runtime {
  const journal = new Journal(dependencies);
  const tasks: (() => unknown)[] = [() => journal.close()];
  const listeners: (() => unknown)[] = [];
  return {
    ...dependencies,
    journal,
    reloads: { on: (listener) => void listeners.push(listener), listeners },
    onClose: (task) => void tasks.push(task),
    async close() {
      await Promise.all(tasks.splice(0).map((task) => task()));
    },
  };
}
