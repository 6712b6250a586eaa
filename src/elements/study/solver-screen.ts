import { html, type TemplateResult } from 'lit';
import { type GameWords, sentences } from '../shared/formats.js';
import type { SolverSession } from '../../game/solver-page/solver-session.js';
import { parseDealNumber } from '../../rules/deal.js';
import { button, toggle } from '../shared/widgets.js';

export function solverScreen(words: GameWords, session: SolverSession): TemplateResult {
  const { text, status, start, layout, steps } = session;
  const isSolving = status === 'solving';
  // The box is as tall as its text while that is being worked on, and gives the room to the answer after.
  const rows = Math.min(text.split('\n', 12).length, status === 'idle' || status === 'invalid' ? 12 : 2);
  const onKeyDown = (event: KeyboardEvent): void => {
    // In a board, Enter starts the next line.
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || parseDealNumber(session.text))) return;
    event.preventDefault();
    void session.solve();
  };
  return html`<div class="screen solver">
    <div class="form">
      <div class="entry">
        <label>
          ${words.say('solverInput')}
          <textarea
            rows=${rows}
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby="verdict"
            aria-invalid=${status === 'invalid'}
            .value=${text}
            @keydown=${onKeyDown}
            @input=${(event: Event) => session.type((event.target as HTMLTextAreaElement).value, layout)}
          ></textarea>
        </label>
        ${button(words.say(isSolving ? 'cancel' : 'solve'), () => (isSolving ? session.cancel() : void session.solve()), { look: 'primary' })}
      </div>
      ${layout ? toggle(words.say('asRows'), layout === 'rows', (asRows) => session.type(text, asRows ? 'rows' : 'cascades')) : ''}
      <p id="verdict" part="message" tabindex=${status === 'invalid' ? 0 : -1}>
        ${sentences(words, session.messages)}
      </p>
    </div>
    ${
      status === 'solved'
        ? html`<freecell-playback
            .start=${start}
            .steps=${steps}
            .step=${session.step}
            @playback-step=${({ detail }: CustomEvent<number>) => (session.step = detail)}
          ></freecell-playback>`
        : html`<freecell-table .view=${{ position: start }}></freecell-table>`
    }
  </div>`;
}
