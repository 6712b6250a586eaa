// JSON.parse of a lifetime's games would freeze the page for seconds, and the streaming parsers on npm are several
// times slower and larger than this. It only finds where to cut: JSON.parse still reads and checks every character.
import { isObject } from '../fields.js';
import type { Each } from '../time-slices.js';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,[]{}'].map(
  (mark) => mark.charCodeAt(0),
);

/** Items of one of the lists that lie directly in the outer object, or the text that lies between those lists. */
interface Piece {
  readonly text: string;
  readonly part: 'between' | 'firstItems' | 'moreItems';
}

function* cut(text: string, pieceLength: number): Generator<Piece> {
  let [start, depth] = [0, 0];
  let part: Piece['part'] = 'between';
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    let next: Piece['part'] | undefined;
    if (code === QUOTE) {
      while (++index < text.length && text.charCodeAt(index) !== QUOTE)
        if (text.charCodeAt(index) === BACKSLASH) index++;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth === 2 && code === OPEN_LIST) next = 'firstItems';
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (depth-- === 2 && part !== 'between') next = 'between';
    } else if (code === COMMA && depth === 2 && part !== 'between' && index - start > pieceLength) {
      next = 'moreItems';
    }
    if (!next) continue;
    const end = next === 'firstItems' ? index + 1 : index;
    const piece = text.slice(start, end);
    if (next === 'moreItems' && !piece.trim()) throw new SyntaxError('A list begins with a comma');
    yield { text: piece, part };
    [start, part] = [end, next];
  }
  yield { text: text.slice(start), part };
}

/** As `JSON.parse` for the text of an object, but its lists are read a piece at a time. Nothing for other JSON. */
export async function parseInPieces(
  text: string,
  each: Each,
  pieceLength = 50_000,
): Promise<Record<string, unknown> | undefined> {
  const lists: unknown[][] = [];
  /** The text, with each list's items replaced by its place in `lists`. */
  let outline = '';
  await each(cut(text, pieceLength), ({ text, part }) => {
    if (part === 'between') outline += text;
    else if (part === 'firstItems') outline += lists.push(JSON.parse(`[${text}]`)) - 1;
    // These pieces begin with a comma, hence the dummy first item.
    else for (const item of JSON.parse(`[0${text}]`).slice(1)) lists[lists.length - 1].push(item);
  });
  const data: unknown = JSON.parse(outline);
  if (!isObject(data)) return;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, Array.isArray(value) ? lists[value[0]] : value]),
  );
}
