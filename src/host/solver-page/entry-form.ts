import { html, noChange, type TemplateResult } from 'lit';
import { withReading, withRules, withText } from './draft.js';
import type { SolverSession } from './solver-session.js';
import { hasFixedCells, MOST_CELLS, rulesOf, VARIANTS } from '../../engine/rules/rules.js';
import type { Reading } from '../../engine/readers/board-reader.js';
import type { GameWords } from '../../ui/formats.js';
import { button } from '../../ui/widgets.js';
import { dropdown } from '../../ui/fields.js';
import { numberedField } from './board-text.js';

const valueOf = (event: Event): string => (event.target as HTMLTextAreaElement).value;

/** In a board or a list of moves, Enter alone starts the next line. */
function solveOnEnter(event: KeyboardEvent, session: SolverSession, isOneLine = false): void {
  // An input method takes Enter to confirm its text. Safari has ended the composition by then, and tells only by 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || isOneLine)) return;
  event.preventDefault();
  void session.solve();
}

export function boardField(words: GameWords, session: SolverSession): TemplateResult {
  const { draft } = session;
  const isDeal = draft.attribute === 'deal-number' && !!draft.start;
  return html`<div class="board-entry">
    <label for="board">${words.say('solverInput')}</label>
    ${numberedField(
      draft,
      html`<textarea
        id="board"
        rows="1"
        cols="1"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-describedby="verdict"
        aria-invalid=${draft.problems.length > 0}
        .value=${draft.text}
        @keydown=${(event: KeyboardEvent) => solveOnEnter(event, session, isDeal)}
        @input=${(event: Event) => session.edit(withText(session.draft, valueOf(event)))}
      ></textarea>`,
    )}
    ${button(words.say(session.isReplay ? 'replay' : 'solve'), () => void session.solve(), { look: 'primary' })}
  </div>`;
}

/** For a lost game: the way to a win from its start, where its deal is known. */
export function dealOffer(words: GameWords, session: SolverSession): unknown {
  const number = String(session.dealBehind);
  const solveDeal = (): void => {
    session.edit(withText({ ...session.draft, madeBy: undefined }, number), '');
    void session.solve();
  };
  return session.dealBehind ? button(words.say('solveDeal', { number }), solveDeal, { look: 'primary' }) : '';
}

export function rulesAndMoves(words: GameWords, session: SolverSession): TemplateResult {
  const { variant, cells } = session.draft.rules;
  const choose = (...rules: Parameters<typeof rulesOf>): void =>
    session.edit(withRules(session.draft, rulesOf(...rules)));
  const cellCounts = Array.from({ length: MOST_CELLS + 1 }, (_, count) => words.say('cellCount', { count }));
  return html`<div class="solver-options">
    ${dropdown(words.say('variant'), words.say('variants').split('|'), VARIANTS.indexOf(variant), (index) => choose(VARIANTS[index]))}
    ${hasFixedCells(variant) ? '' : dropdown(words.say('cells'), cellCounts, cells, (count) => choose(variant, count))}
    <details .open=${session.isReplay || noChange}>
      <summary>${words.say('pasteMoves')}</summary>
      <textarea
        rows="3"
        dir="ltr"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${words.say('replayInput')}
        placeholder=${words.say('replayInput')}
        aria-describedby="verdict"
        .value=${session.replay}
        @keydown=${(event: KeyboardEvent) => solveOnEnter(event, session)}
        @input=${(event: Event) => session.edit(session.draft, valueOf(event))}
      ></textarea>
    </details>
  </div>`;
}

function describe(words: GameWords, reading: Reading, all: readonly Reading[]): string {
  const { takesLine, layout, dealNumber, isBackwards, position } = reading;
  const { cells: count } = position.rules;
  if (all.some((other) => other.position.rules.cells !== count)) return words.say('cellCount', { count });
  if (isBackwards) return words.say('readBackwards');
  const name = dealNumber
    ? words.say('asDeal', { number: String(dealNumber) })
    : words.say(layout === 'rows' ? 'readAsRows' : 'readAsCascades');
  return takesLine ? words.say('underTopRow', { name }) : name;
}

/** Readings that are described alike are numbered. */
function nameOf(words: GameWords, reading: Reading, all: readonly Reading[]): string {
  const name = describe(words, reading, all);
  const alike = all.filter((other) => describe(words, other, all) === name);
  return alike.length > 1 ? `${name} (${words.number(alike.indexOf(reading) + 1)})` : name;
}

/** For a board in the field for moves, or the reverse. */
export function swapOffer(words: GameWords, session: SolverSession): unknown {
  const swap = (): void => {
    session.swapFields();
    void session.solve();
  };
  const { misplaced } = session;
  return misplaced
    ? button(words.say(misplaced === 'board' ? 'takeAsBoard' : 'takeAsMoves'), swap, { look: 'primary' })
    : '';
}

/** For doubtful text: a way to confirm what the table shows, and to see the other readings. */
export function readingChoice(words: GameWords, session: SolverSession): unknown {
  const { readings, board, doubt, proposal, start } = session.draft;
  const isToBeChecked = proposal && start && session.status === 'idle';
  const choose = (reading: Reading): void => session.edit(withReading(session.draft, reading));
  const confirm = (): void => {
    if (doubt) choose(readings[0]);
    void session.solve();
  };
  return [
    doubt || isToBeChecked ? button(words.say('confirmReading'), confirm, { look: 'primary' }) : '',
    readings.length > 1
      ? readings.map(
          (reading) =>
            html`<button
              part="button"
              class="button"
              aria-pressed=${reading.position === board}
              @click=${() => choose(reading)}
            >
              ${nameOf(words, reading, readings)}
            </button>`,
        )
      : '',
  ];
}
