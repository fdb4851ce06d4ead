// A source file less its comments and docstrings. One that a tool may obey or run counts as code.
import type { Parser, SyntaxNode } from '@lezer/common';

/** Within these, white space is text. */
const LITERAL = /String|Template|TextBlock|JSX|RegExp|Char|Rune/;
const DOC_TAGS =
  'param|returns?|throws|exception|see|since|author|example|link|code|remarks|template|type|typedef|property|default|todo|description';
/** How a line starts that is for a compiler, a bundler or a runner, as in `//go:build` and `@jsx`. */
const DIRECTIVE = new RegExp(
  [
    String.raw`^#!|coding[:=]|^# ?(?:///|cython:|distutils:)`,
    String.raw`^//(?:go:\S|export |extern |line | ?\+\w|/\s*<)|^/\*line `,
    String.raw`^(?://+|/\*+|\*)?\s*(?:#\s*(?:source|__)|@(?!(?:${DOC_TAGS})\b)\w|webpack[A-Z])`,
    String.raw`@(?:jsx|flow|ts-|__|vite-)`,
  ].join('|'),
);
/** Here comments are a program's input: C for cgo, a command's help, or an escape that ends one. */
const READS_COMMENTS: Record<string, RegExp | undefined> = {
  go: /^\s*(?:import\s+)?"C"/m,
  rs: /\b(?:clap|structopt|argh|displaydoc|schemars)\b|derive\(.*\bParser\b/,
  java: /\\u+00(?:0[ad]|2[af])/i,
};
const READS_DOCSTRINGS =
  /__doc__|\bgetdoc\b|^\s*(?:import|from)\s+(?:docopt|ply|sly|fire|typer|fastapi|pydantic)\b/m;
const SHOWS_DOCSTRING = /^\s*@.*(?:command|group|tool|task|route|api)/im;
/** Rust runs what a doc comment fences or indents. */
const RUST_EXAMPLE = /^\s*(?:\/\/[/!]|\/\*[*!]|\*)?(?:.*(?:```|~~~)|(?<=[/!*])(?: {5}|\t))/m;

const upper = (word: string) => word.toUpperCase();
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
export function codeIn(file: string, text: string, parser: Parser): string | undefined {
  const language = file.slice(file.lastIndexOf('.') + 1);
  if (READS_COMMENTS[language]?.test(text)) return undefined;
  const dropsDocstrings = language === 'py' && !READS_DOCSTRINGS.test(text);
  // The grammar ends no Go statement after these words, as it does after any other name.
  const readable = language === 'go' ? text.replaceAll(/\b(?:true|false|nil)\b/g, upper) : text;
  const parts: string[] = [];
  let isBroken = false as boolean;
  let remarks: string[] = [];
  let end: number | undefined;

  /** The comments between two tokens stand or fall together, since a directive may span them. */
  const endRemarks = () => {
    const all = remarks.join('\n');
    const isObeyed = all.split('\n').some((line) => DIRECTIVE.test(line.trim()));
    if (isObeyed || (language === 'rs' && RUST_EXAMPLE.test(all))) parts.push(all);
    remarks = [];
  };
  const keep = (from: number, to: number, isLiteral: boolean) => {
    const whole = text.slice(from, to);
    const token = isLiteral ? whole : whole.trim();
    if (!token) return;
    const start = from + whole.indexOf(token);
    endRemarks();
    // A line's end can end a statement, within a comment too.
    parts.push(text.slice(end ?? start, start).includes('\n') ? '\n' : '', token);
    end = start + token.length;
  };
  const visit = (node: SyntaxNode, isInLiteral: boolean) => {
    isBroken ||= node.type.isError;
    if (isComment(node) && !isInLiteral) remarks.push(text.slice(node.from, node.to));
    else if (dropsDocstrings && isDocstring(node, text))
      parts.push(...(/>>>[^]*/.exec(text.slice(node.from, node.to)) ?? []));
    else {
      const isLiteral = isInLiteral || LITERAL.test(node.name);
      let at = node.from;
      parts.push(`(${node.name}`);
      for (let child = node.firstChild; child; child = child.nextSibling) {
        keep(at, child.from, isLiteral);
        visit(child, isLiteral);
        at = child.to;
      }
      keep(at, node.to, isLiteral);
      parts.push(')');
    }
  };
  visit(parser.parse(readable).topNode, false);
  endRemarks();
  return isBroken ? undefined : JSON.stringify(parts);
}
