import { SAXParser } from 'sax';
import { messageOf } from '../text.js';
import { BareAmpersands } from './ampersands.js';
import type { Collector } from './collector.js';
import { checkDepth, MAX_TOKEN_MIB } from './limits.js';

export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  kept: boolean;
  /** Only those that the format keeps. */
  children: Element[];
  text: string;
}

export interface XmlReader {
  /** Called for each element as it closes, with the open ones around it, outermost first. */
  close(element: Element, parents: Element[]): void;
  comment?(text: string): void;
}

export interface XmlFormat {
  roots: string[];
  /** Whether an element that opens is kept, with its text, as a child of its parent. */
  keeps: (name: string, parent: Element | undefined) => boolean;
  start(tests: Collector): XmlReader;
}

const MAX_TEXT = 64 * 1024;

/** What real writers get wrong without changing which element holds what. */
const HARMLESS = /^(?:Invalid character (?:entity|in entity name)|(?:Invalid )?XML declaration)/;

export function named(...names: string[]): XmlFormat['keeps'] {
  const kept = new Set(names);
  return (name) => kept.has(name);
}

export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => parent?.children.find((c) => c.name === name), element);
}

/** Seconds as any locale writes them: the last separator is the decimal one. */
export function milliseconds(seconds = ''): number | undefined {
  const plain = Number(seconds);
  if (Number.isFinite(plain)) return plain * 1000;
  const value = Number(seconds.replaceAll(/[.,\s](?=.*[.,])/g, '').replace(',', '.'));
  return Number.isFinite(value) ? value * 1000 : undefined;
}

export function lineNumber(text: string | undefined): number | undefined {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
}

/** Streams the document through the format that its root names. False if it names none. */
export async function readXml(
  chunks: AsyncIterable<string>,
  formats: XmlFormat[],
  tests: Collector,
): Promise<boolean> {
  const maxBufferLength = MAX_TOKEN_MIB * 2 ** 20;
  const parser = new SAXParser(true, { strictEntities: true, maxBufferLength });
  const ampersands = new BareAmpersands();
  const open: Element[] = [];
  const state: { foreign?: true; format?: XmlFormat; reader?: XmlReader; fault?: Error } = {};

  const located = (error: unknown) =>
    new Error(`line ${parser.line + 1}, column ${parser.column}: ${messageOf(error)}`);
  parser.onerror = (error) => {
    const [message = ''] = error.message.split('\n');
    parser.resume();
    if (HARMLESS.test(message)) return;
    const tooLong = message.startsWith('Max buffer');
    state.fault ??= located(
      tooLong ? `a value is over the limit of ${MAX_TOKEN_MIB} MiB` : message,
    );
  };
  const keepText = (text: string) => {
    const element = open.at(-1);
    if (element?.kept && element.text.length < MAX_TEXT) {
      element.text += ampersands.restore(text);
    } else {
      // With no listener sax gathers no text, and most of a report's is indentation and logs.
      parser.ontext = undefined;
    }
  };
  parser.onopentag = (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (state.foreign) return;
    if (!state.reader) {
      const format = formats.find(({ roots }) => roots.includes(name));
      if (format) Object.assign(state, { format, reader: format.start(tests) });
      else state.foreign = true;
    }
    const kept = state.format?.keeps(name, open.at(-1)) ?? false;
    if (kept) parser.ontext = keepText;
    open.push({
      name,
      attributes: ampersands.restoreAll(tag.attributes),
      kept,
      children: [],
      text: '',
    });
    checkDepth(open.length);
  };
  parser.oncdata = keepText;
  parser.oncomment = (text) => state.reader?.comment?.(text);
  parser.onclosetag = () => {
    const element = open.pop();
    if (!element || state.fault) return;
    const parent = open.at(-1);
    if (element.kept) parent?.children.push(element);
    // Text may go on after a child.
    if (parent?.text) parser.ontext = keepText;
    state.reader?.close(element, open);
  };

  for await (const chunk of chunks) {
    try {
      parser.write(ampersands.hide(chunk));
    } catch (error) {
      state.fault ??= located(error);
    }
    if (state.foreign) return false;
    if (state.fault) throw state.fault;
  }
  if (!parser.closedRoot) throw located('the file ends before the report does');
  parser.close();
  if (state.fault) throw state.fault;
  return true;
}
