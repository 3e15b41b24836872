import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

/** A file that mocks a module needs modules of its own. The others share theirs, which is quicker. */
const MOCKING = ['packages/odds/src/exact/compiled/loops.test.ts'];

const IN_BROWSER = ['tests/{browser,layout,video}/**/*.test.ts', 'tests/live/console*.test.ts'];
/** The way from the lobby through a round. `npm test` leaves the other pages to `check:pages`. */
const CORE_IN_BROWSER = ['tests/browser/{lobby,table,betting}.test.ts'];

const shared = {
  testTimeout: 120_000,
  hookTimeout: 60_000,
  // Tests make much short-lived garbage, and a larger young heap is collected less often.
  execArgv: ['--max-semi-space-size=64', '--v8-pool-size=0'],
};
const inBrowser = {
  ...shared,
  isolate: false,
  // On two busy cores a browser can stall for longer than a test waits. The report marks a retry.
  retry: process.env.CI ? 1 : 0,
};

export default defineConfig({
  test: {
    globalSetup: ['tests/support/analyses.ts'],
    // Vitest would use one worker on two cores, though most tests wait on sockets and disks.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      // Projects run in the order of their names, and these two should start first, being slowest.
      { test: { ...inBrowser, name: 'browser', include: CORE_IN_BROWSER } },
      {
        test: {
          ...inBrowser,
          name: 'pages',
          include: IN_BROWSER,
          exclude: [...configDefaults.exclude, ...CORE_IN_BROWSER],
        },
      },
      {
        test: {
          ...shared,
          name: 'shared',
          include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...MOCKING, ...IN_BROWSER],
          isolate: false,
        },
      },
      { test: { ...shared, name: 'isolated', include: MOCKING } },
    ],
  },
});
