// The gate's folder in the user's cache.
import envPaths from 'env-paths';
import { statsOf } from './files.js';

const KEPT_MS = 14 * 86_400_000;

export const cacheFolder = () => envPaths('binary-gate', { suffix: '' }).cache;

export const isUnused = (folder: string) => Number(statsOf(folder)?.mtimeMs) < Date.now() - KEPT_MS;
