// Which of a project's files a source file imports, as far as its text shows.
import path from 'node:path';

const QUOTED = /\b(?:from|import|require(?:_relative|_once)?)\s*\(?\s*['"]([^'"\n]+)['"]/g;
const PYTHON = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|.*)/gm;
const ENDING = /(?:\/(?:index|__init__))?\.\w+$/;

/** A file's path as an import has it. */
export const moduleOf = (file: string) => file.replace(ENDING, '');

function pythonImports(text: string): string[] {
  const asPath = (name: string) =>
    name.replace(/^(\.*)(.*)/, (_, dots: string, rest: string) => {
      return (dots && `./${'../'.repeat(dots.length - 1)}`) + rest.replaceAll('.', '/');
    });
  return [...text.matchAll(PYTHON)].flatMap(([, from, list = '']) => {
    const names = list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
    return from
      ? [asPath(from), ...names.map((name) => `${asPath(from)}/${name}`)]
      : names.map(asPath);
  });
}

/** The modules that `file` may mean by its imports. A bare name is looked for in each folder above it. */
export function importsOf(file: string, text: string): string[] {
  const names = file.endsWith('.py')
    ? pythonImports(text)
    : [...text.matchAll(QUOTED)].map(([, name = '']) => name.replace(/^[@~#]\//, ''));
  const above = ['', ...[...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))];
  const roots = above.flatMap((folder) =>
    ['', 'src', 'lib'].map((one) => path.posix.join(folder, one)),
  );
  return names
    .flatMap((name) =>
      (name.startsWith('.') ? above.slice(-1) : roots).map((root) => path.posix.join(root, name)),
    )
    .map((name) => moduleOf(name).replace(/\/(?:index)?$/, ''));
}
