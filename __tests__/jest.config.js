import { LONG_TESTS } from './support/long-tests.js';

export default {
  rootDir: '..',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/__tests__/e2e/', ...LONG_TESTS],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\..*)\\.js$': ['$1.js', '$1.ts'] },
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  globalSetup: '<rootDir>/__tests__/support/global-setup.js',
  globalTeardown: '<rootDir>/__tests__/support/global-teardown.js',
  testTimeout: 300_000,
  // Most tests wait for a process or a timer, so there are more workers than cores.
  maxWorkers: 4,
  // Also keeps jest from running everything in one process after a run of only quick tests.
  workerIdleMemoryLimit: '2GB',
  maxConcurrency: 3,
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text'],
  coverageThreshold: { './src/gate/': { branches: 100 } },
};
