// What the files that tests write are for, as far as their names tell.
import { isSource } from '../gate/test-files.js';

export const DATABASE = /\.(?:db|sqlite3?|duckdb|rdb)$/;

/** Building these from nothing would take longer than an experiment. */
export const BUILD_TREE =
  /(?:^|\/)(?:target|[._]?build|obj|bin|cmake-build-[^/]*|\.next|\.?zig-cache|\.dart_tool|DerivedData)(?:\/|$)/;

const USUAL_REPORT =
  /(?:^|\/)(?:\.coverage|(?:junit|coverage|lcov|cobertura|clover|ctrf)[^/]*\.(?:xml|json|info|out)|[^/]*\.coverprofile)$/i;
const IGNORED_REPORT =
  /(?:^|\/)(?:coverage|htmlcov|\.nyc_output|(?:test|surefire|playwright)-?(?:report|result)s?)\/|\.(?:trx|tap|lcov|cov)$|(?:^|\/)cover(?:age)?\.(?:txt|profile|dat)$|(?:test|report|result)[^/]*\.xml$/i;
const BY_PRODUCT = [
  /(?:^|\/)[\w-]*(?:report|result)s?\/|\.xml$|(?:report|result)[^/]*\.json$/i,
  /(?:^|\/)(?:dist|out|logs?|[^/]*(?:cache|shots|\.egg-info)|\.(?:hypothesis|idea|vscode|jj|claude))\//,
  /\.(?:log|out|pid|prof|map|tsbuildinfo|html|css|png|sw.|pyc|o|a|so|dll|exe|class|jar|wasm)$/,
  /(?:^|\/)(?:\.[^/]*cache|\.coverage\..*|\.DS_Store|\.rspec_status|examples\.txt|\.testmondata.*)$/,
];

/** Such a file is put back, so its name must leave no doubt, and least of all if git shows it. */
export const isReport = (file: string, isIgnored: boolean) =>
  USUAL_REPORT.test(file) || (isIgnored && IGNORED_REPORT.test(file));

/** Whether its name or folder is one that builds and test runs write. */
export const isByProduct = (file: string) =>
  BUILD_TREE.test(file) || BY_PRODUCT.some((names) => names.test(file));

/** Whether a file that a test has written may be one that the next test reads. */
export function mayBeState(file: string): boolean {
  if (DATABASE.test(file)) return !/cache/.test(file);
  return !isSource(file) && !isReport(file, true) && !isByProduct(file);
}
