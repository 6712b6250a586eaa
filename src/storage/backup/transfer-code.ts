// A transfer code is an export that fits in a message: `freecell:`, the gzipped text in base64url, and a full stop.
import type { Message } from '../../engine/message.js';
import type { Each } from '../time-slices.js';
import { MOST_DATA_BYTES, TOO_LARGE } from './text.js';

/** Every gzip stream begins `H4sI` in base64, which tells a code from the word "FreeCell:" in a message. */
const CODE = /freecell:(H4sI[\w-]*|H?4?s?$)/i;
/** What mail and chat apps put into long lines: white space, marks of quotation, and invisible breaks. */
const PADDING = /[\s>\p{Cf}]+/gu;

/** Whole groups of base64 whether counted in bytes or in letters, and too few to unpack to more than 6 MB. */
const PIECE_LENGTH = 6000;

function* piecesOf<T extends { length: number; slice(from: number, to: number): T }>(whole: T): Generator<T> {
  for (let start = 0; start < whole.length; start += PIECE_LENGTH)
    yield whole.slice(start, start + PIECE_LENGTH);
}

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (letters: string): BufferSource =>
  Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** Feeds a text through gzip or gunzip a piece at a time, so that neither the page nor the memory is swamped. */
async function pump(
  text: string,
  toBytes: (piece: string) => BufferSource,
  { writable, readable }: GenericTransformStream,
  write: (bytes: Uint8Array) => void,
  each: Each,
): Promise<void> {
  const writer = writable.getWriter();
  const writing = each(piecesOf(text), (piece) => writer.write(toBytes(piece))).then(() => writer.close());
  await Promise.all([writing, readable.pipeTo(new WritableStream({ write }))]);
}

export async function writeCode(exported: string, each: Each): Promise<string> {
  const encoder = new TextEncoder();
  const packed: BlobPart[] = [];
  const keep = (bytes: Uint8Array): unknown => packed.push(bytes as BlobPart);
  await pump(exported, (piece) => encoder.encode(piece), new CompressionStream('gzip'), keep, each);
  let letters = '';
  const bytes = new Uint8Array(await new Blob(packed).arrayBuffer());
  await each(piecesOf(bytes), (piece) => (letters += toBase64Url(piece)));
  return `freecell:${letters}.`;
}

/** The export in the first code among some words, or why it cannot be had. Nothing if they hold no code. */
export async function readCode(words: string, each: Each): Promise<string | Message | undefined> {
  let unbroken = '';
  await each(piecesOf(words), (piece) => (unbroken += piece.replace(PADDING, '')));
  const letters = CODE.exec(unbroken)?.[1];
  if (letters === undefined) return;
  const unpack = (write: (bytes: Uint8Array) => void): Promise<void> =>
    pump(letters, fromBase64Url, new DecompressionStream('gzip'), write, each);

  // The first pass keeps nothing, since a short code can unpack to gigabytes.
  let size = 0;
  try {
    await unpack(({ length }) => {
      if ((size += length) > MOST_DATA_BYTES) throw new RangeError();
    });
  } catch {
    return size > MOST_DATA_BYTES ? TOO_LARGE : { key: 'codeCutShort' };
  }
  const decoder = new TextDecoder();
  let text = '';
  await unpack((bytes) => (text += decoder.decode(bytes, { stream: true })));
  return text;
}
