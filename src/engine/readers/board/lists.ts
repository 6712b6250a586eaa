// JSON, and the lists of other programming languages, where brackets do the work of line ends.
import { asGap, isCard, isLabel, type Scan, type Token } from './tokens.js';

/** The whole text is an object, or a list of lists. */
export const isNestedLists = (scans: readonly Scan[]): boolean =>
  /^\s*(\{|\[\s*\[)/.test(scans.map(({ text }) => text).join(' '));

/** Where a list's strings hold several cards each, as in `["JD KD", "2S"]`, each string is a line. */
function splitStrings(line: Scan, openers: ReadonlySet<Token>): Scan[] {
  const { tokens } = line;
  if (isLabel(tokens[0]) || tokens.every((token) => !isCard(token) || openers.has(token))) return [line];
  const starts = tokens.flatMap((token, index) => (!index || openers.has(token) ? index : []));
  return starts.map((start, index) => ({ ...line, tokens: tokens.slice(start, starts[index + 1]) }));
}

/** One line for each innermost list. A label takes all that follows it, up to the end of its own list. */
export function unnestLists(scans: readonly Scan[]): Scan[] {
  const lines: Scan[] = [];
  /** The tokens of the line that is being filled, and how deep in brackets it began. */
  let open: { tokens: Token[]; depth: number } | undefined;
  let depth = 0;
  let previous: Token | undefined;
  /** The tokens that begin a string. */
  const openers = new Set<Token>();

  function add(token: Token, scan: Scan): void {
    if (!open || isLabel(token)) {
      open = { tokens: [], depth };
      lines.push({ ...scan, text: '', tokens: open.tokens, fields: 1 });
    }
    // How the lists are spaced says nothing.
    const added = { ...token, offset: 0, spaces: 0, field: 0 };
    open.tokens.push(added);
    if (/["']|null/.test(scan.text.charAt(token.offset - token.spaces - 1) + token.text)) openers.add(added);
  }

  for (const scan of scans) {
    for (const token of scan.tokens) {
      if (token.text === '[') {
        if (open && !isLabel(open.tokens[0])) open = undefined;
        depth++;
      } else if (token.text === ']') {
        if (previous?.text === '[') add(asGap(token), scan);
        depth--;
        if (open && depth <= open.depth) open = undefined;
      } else if (token.kind === 'heading') {
        open = undefined;
        add(token, scan);
        open = undefined;
      } else if (token.text !== ':') {
        // A key that is not known begins a line too.
        if (token.kind === 'word' && token.text.length > 2) open = undefined;
        add(token, scan);
      }
      previous = token;
    }
  }
  return lines.flatMap((line) => splitStrings(line, openers));
}
