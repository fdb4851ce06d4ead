// Changes to tests that no run on a mix of files can show.
import type { Comparison } from '../gate/comparison.js';
import { isForTests } from '../gate/test-files.js';
import type { Base } from '../workspace/git/base.js';
import { bothSides, changedFile, textHere } from './both-sides.js';

const TYPED = /\.(?:[cm]?[jt]sx?|pyi?)$/;
const OF_TYPES =
  /(?:^|[/._-])(?:(?:test|spec)-d|tst|type[-_]?tests?|(?:tests?|specs?)[/._-]typ(?:es|ings?)|typ(?:es|ings?)[/._-](?:tests?|specs?))[/.]/;
const TYPE_ASSERTION =
  /^.*(?:\b(?:expectTypeOf|(?:expect|assert)(?:Not)?(?:Type|Assignable)|assert_type|reveal_type)\s*[<(]|@ts-expect-error).*/gm;
/** A doctest's statement with its output, or vitest's block of tests in a source file. */
const EXAMPLE = />>>.*(?:\n[ \t]*(?!>>>|"{3}|'{3})\S.*)*|import\.meta\.vitest[^]*/g;
/** A Rust test function, on one line or more, or a doctest. */
const IN_RUST =
  /^([ \t]*)#\[[\w:]*test\b[^{]*\{(?:.*\}[ \t]*$|[^]*?^\1\})|^[ \t]*\/\/[/!] ?```[^]*?```/gm;

function lacks(text: string, other: string, part: RegExp): boolean {
  const partsOf = (whole: string) =>
    (whole.match(part) ?? []).map((one) => one.replaceAll(/\s+/g, ' '));
  const present = new Set(partsOf(text));
  return partsOf(other).some((one) => !present.has(one));
}

export async function unreportedTests(
  base: Base,
): Promise<Pick<Comparison, 'typeTests' | 'editedExamples'>> {
  const [typeTests, editedExamples]: [string[], string[]] = [[], []];
  for (const { path: file } of base.changes.filter((one) => TYPED.test(one.path))) {
    const here = await textHere(changedFile(base, file));
    const hasTypes = isForTests(file) && here.search(TYPE_ASSERTION) >= 0;
    const mayMatter = hasTypes || here.search(EXAMPLE) >= 0;
    const [before, now] = mayMatter ? await bothSides(base, file) : ['', ''];
    if (OF_TYPES.test(file) || (hasTypes && lacks(before, now, TYPE_ASSERTION)))
      typeTests.push(file);
    if (lacks(now, before, EXAMPLE)) editedExamples.push(file);
  }
  for (const { path: file } of base.changes.filter((one) => one.path.endsWith('.rs'))) {
    const [before, now] = await bothSides(base, file);
    if (lacks(now, before, IN_RUST)) editedExamples.push(file);
  }
  return { typeTests, editedExamples };
}
