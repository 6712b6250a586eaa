import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isFinished, isStarted, positionOf } from '../engine/game.js';
import type { ActionName, Snapshot } from '../game/state.js';
import { actionNamed } from '../game/features.js';
import type { Gesture } from '../engine/rules/gesture.js';
import { actionButton, type Scene } from '../ui/game-part.js';
import { additions, viewOf } from '../ui/features.js';
import type { TableView } from './piles/view.js';

export function tableView({ game, pick, hint, flight, settings }: Snapshot): TableView {
  return {
    position: game && !game.paused ? positionOf(game) : undefined,
    dealId: game && !isStarted(game) ? game.id : undefined,
    playable: game && !isFinished(game),
    pick,
    hint,
    flight,
    oneTap: settings.oneTap,
    markDue: settings.markDue,
    leftHanded: settings.leftHanded,
    fewCards: !!game?.winIn,
  };
}

/** What lies over the table: a result, or the way out of a pause. */
function overlay(scene: Scene): unknown {
  const { game, result } = scene.snapshot;
  if (result) return additions('overlay', scene);
  return game?.paused
    ? html`<div class="overlay">
        <div class="panel notice">
          <h2>${scene.words.say('paused')}</h2>
          ${actionButton(scene, 'resume', { look: 'primary', focus: 'at-once' })}
        </div>
      </div>`
    : '';
}

/**
 * Whether the controls stay hidden for the first deal. They show once a search reports progress, since it may be
 * long.
 */
const awaitsFirstDeal = ({ game, dealing, kind }: Snapshot): boolean =>
  !game && dealing.stage !== 'settled' && !(kind === 'game' && 'tried' in dealing && dealing.tried);

const game = (scene: Scene): TemplateResult =>
  html`<div class="game" ?data-first-deal=${awaitsFirstDeal(scene.snapshot)}>
    <freecell-scoreboard part="stats"></freecell-scoreboard>
    <freecell-toolbar part="toolbar"></freecell-toolbar>
    <freecell-messages></freecell-messages>
    ${overlay(scene)}
    <freecell-table
      .view=${tableView(scene.snapshot)}
      .perform=${(gesture: Gesture) => scene.dispatch({ type: 'gesture', gesture })}
    ></freecell-table>
  </div>`;

/** A panel's content in a dialog of its own. Every panel uses ui/panels, which brings the element. */
function dialog(scene: Scene, panel: ActionName): unknown {
  const content = viewOf(panel, scene);
  return (
    content &&
    keyed(
      panel,
      html`<freecell-modal
        .heading=${scene.words.say(panel)}
        .content=${content}
        @dismiss=${() => scene.dispatch({ type: 'dismiss', panel })}
      ></freecell-modal>`,
    )
  );
}

/** The table and its controls, or the screen or study that has taken their place. */
export function gameScreen(scene: Scene): TemplateResult {
  const { panel, study, settings } = scene.snapshot;
  const opened = actionNamed(panel);
  const isScreen = opened?.opens === 'screen';
  const instead = viewOf(isScreen ? panel : study?.kind, scene);
  return html`<div
    class="screen"
    ?data-four-colours=${settings.fourColours}
    ?data-left-handed=${settings.leftHanded}
  >
    ${instead ? '' : additions('aboveTable', scene)} ${instead || game(scene)}
    ${opened && !isScreen ? dialog(scene, opened.name) : ''} ${additions('screen', scene)}
  </div>`;
}
