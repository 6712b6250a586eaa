import { html, type TemplateResult } from 'lit';
import type { Draft } from './draft.js';

/** A copy of the text, to lie under the field: it gives the field its size, and shows only the marks. */
function markedCopy(lines: readonly string[], mistakes: Draft['spans']): unknown[] {
  const text = lines.join('\n');
  const spans = mistakes
    .map(({ line, column, length }) => ({
      from: lines.slice(0, line - 1).reduce((sum, above) => sum + above.length + 1, column - 1),
      length,
    }))
    .sort((one, other) => one.from - other.from);
  const pieces: unknown[] = [];
  let done = 0;
  for (const { from, length } of spans) {
    if (from < done) continue;
    pieces.push(text.slice(done, from), html`<mark>${text.slice(from, (done = from + length))}</mark>`);
  }
  // A last line that is empty would take no room.
  return [...pieces, text.slice(done), ' '];
}

/** Text past the limit for a board is refused, and has no marks. */
const MOST_COPIED = 64_000;

/** Numbers the lines of a field, and marks the mistakes in its text. */
export function numberedField({ text, spans }: Draft, field: TemplateResult): TemplateResult {
  const lines = text.slice(0, MOST_COPIED).split(/\r\n?|\n/);
  const numbers = lines.length > 1 ? lines.map((_, index) => index + 1).join('\n') : '';
  return html`<div class="board-text" dir="ltr" translate="no">
    <pre class="line-numbers" aria-hidden="true">${numbers}</pre>
    <pre class="marks" aria-hidden="true">${markedCopy(lines, spans)}</pre>
    ${field}
  </div>`;
}
