// A source file less its comments and docstrings. One that a tool may obey or run counts as code.
import type { SyntaxNode, Tree } from '@lezer/common';

/** Within these, white space is text. */
const LITERAL = /String|Template|TextBlock|JSX|RegExp|Char|Rune/;
const DOC_TAGS =
  'param|returns?|throws|exception|see|since|author|example|link|code|remarks|template|type|typedef|property|default|todo|description';
/** How a line starts that is for a compiler, a bundler or a runner, as in `//go:build` and `@jsx`. */
const DIRECTIVE = new RegExp(
  [
    String.raw`^#!|coding[:=]|^# ?(?:///|cython:|distutils:)`,
    String.raw`^//(?:[a-z\d]+:\S|export |extern |line | ?\+\w|/\s*<)|^/\*line `,
    String.raw`^(?://+|/\*+|\*)?\s*(?:#\s*(?:source|__)|@(?!(?:${DOC_TAGS})\b)\w|webpack[A-Z])`,
    String.raw`@(?:jsx|flow|ts-|__|vite-)`,
  ].join('|'),
);
/** Here comments are a program's input: C for cgo, a grammar, a command's help. */
const READS_COMMENTS: Record<string, RegExp | undefined> = {
  go: /^\s*(?:import\s+)?"C"/m,
  rs: /\b(?:clap|structopt|argh|displaydoc|schemars)\b|derive\(.*\bParser\b/,
  py: /__doc__|\bget(?:doc|source)\b|^\s*(?:import|from)\s+(?:docopt|ply|sly|fire|typer|fastapi|pydantic)\b/m,
};
const SHOWS_DOCSTRING = /^\s*@.*(?:command|group|tool|task|route|api)/im;
/** Rust runs what a doc comment fences or indents. */
const RUST_EXAMPLE = /^\s*(?:\/\/[/!]|\/\*[*!]|\*)?(?:.*(?:```|~~~)|(?<=[/!*])(?: {5}|\t))/m;

const isComment = ({ name }: SyntaxNode) => name.endsWith('Comment');

function isDocstring(node: SyntaxNode, text: string): boolean {
  const { firstChild: only, parent } = node;
  if (node.name !== 'ExpressionStatement' || only?.name !== 'String' || only.to < node.to)
    return false;
  let before = node.prevSibling;
  while (before && (isComment(before) || before.name === ':')) before = before.prevSibling;
  const owner = parent?.parent;
  if (before || !owner) return !before;
  const decorators = text.slice(
    owner.parent?.name === 'DecoratedStatement' ? owner.parent.from : owner.from,
    owner.from,
  );
  return /^(?:Function|Class)Definition$/.test(owner.name) && !SHOWS_DOCSTRING.test(decorators);
}

/** Equal for two texts only if their code is. Undefined if that cannot be told. */
export function codeIn(file: string, text: string, tree: Tree): string | undefined {
  const language = file.slice(file.lastIndexOf('.') + 1);
  if (READS_COMMENTS[language]?.test(text)) return undefined;
  // Java reads an escaped line end before it looks for comments.
  if (language === 'java' && /\\u+00(?:0[ad]|2[af])/i.test(text)) return undefined;
  const parts: string[] = [];
  let isBroken = false as boolean;
  let remarks: string[] = [];
  /** The comments between two tokens stand or fall together, since a directive may span them. */
  const keep = (part: string) => {
    const all = remarks.join('\n');
    const isObeyed = all.split('\n').some((line) => DIRECTIVE.test(line.trim()));
    if (isObeyed || (language === 'rs' && RUST_EXAMPLE.test(all))) parts.push(all);
    remarks = [];
    parts.push(part);
  };
  const visit = (node: SyntaxNode, isInLiteral: boolean) => {
    const own = () => text.slice(node.from, node.to);
    isBroken ||= node.type.isError;
    if (isComment(node) && !isInLiteral) {
      // One that starts after code and spans lines can end a statement.
      const line = text.slice(text.lastIndexOf('\n', node.from) + 1, node.from);
      if (line.trim() && own().includes('\n')) keep(own());
      else remarks.push(own());
      return;
    }
    if (language === 'py' && isDocstring(node, text)) {
      const example = own().indexOf('>>>');
      if (example >= 0) keep(own().slice(example));
      return;
    }
    const isLiteral = isInLiteral || LITERAL.test(node.name);
    let at = node.from;
    const upTo = (end: number) => {
      const between = isLiteral ? text.slice(at, end) : text.slice(at, end).trim();
      if (between) keep(between);
    };
    parts.push(`(${node.name}`);
    for (let child = node.firstChild; child; child = child.nextSibling) {
      upTo(child.from);
      visit(child, isLiteral);
      at = child.to;
    }
    upTo(node.to);
    parts.push(')');
  };
  visit(tree.topNode, false);
  keep('');
  return isBroken ? undefined : JSON.stringify(parts);
}
