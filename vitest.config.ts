import { defineConfig } from 'vitest/config';

// Tests drive real processes on machines of any speed, so the limits only catch hangs.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/latex/**'],
          ...limits,
        },
      },
      { test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...limits } },
      { test: { name: 'latex', include: ['test/latex/**/*.test.ts'], ...limits } },
    ],
  },
});
