import { html, type TemplateResult } from 'lit';
import { isFinished, isStarted, positionOf } from '../engine/game.js';
import type { Snapshot } from '../game/state.js';
import type { FeatureName } from '../features/index.js';
import type { Gesture } from '../engine/rules/gesture.js';
import { actionButton, type Scene } from '../ui/game-part.js';
import { featureView, useFeature } from '../ui/features.js';
import type { TableView } from './piles/view.js';

function tableView({ game, pick, hint, flight, settings }: Snapshot): TableView {
  return {
    position: game && !game.paused ? positionOf(game) : undefined,
    dealId: game && !isStarted(game) ? game.id : undefined,
    playable: game && !isFinished(game),
    pick,
    hint,
    flight,
    markDue: settings.markDue,
    leftHanded: settings.leftHanded,
    fewCards: !!game?.winIn,
  };
}

/** What lies over the table: a result, or the way out of a pause. */
function overlay(scene: Scene): unknown {
  const { game, result } = scene.snapshot;
  if (result) return featureView('result', scene);
  return game?.paused
    ? html`<div class="overlay">
        <div class="panel notice">
          <h2>${scene.words.say('paused')}</h2>
          ${actionButton(scene, 'resume', { look: 'primary', focus: 'at-once' })}
        </div>
      </div>`
    : '';
}

const game = (scene: Scene): TemplateResult =>
  html`<div class="game">
    <freecell-scoreboard part="stats"></freecell-scoreboard>
    <freecell-toolbar part="toolbar"></freecell-toolbar>
    <freecell-messages></freecell-messages>
    ${overlay(scene)}
    <freecell-table
      .view=${tableView(scene.snapshot)}
      .perform=${(gesture: Gesture) => scene.dispatch({ type: 'gesture', gesture })}
    ></freecell-table>
  </div>`;

/** The lessons are the one panel that takes the table's place instead. */
const hasDialog = ({ panel, textToCopy }: Snapshot): boolean =>
  textToCopy !== undefined || (!!panel && panel !== 'learn');

/** The features that the player is looking at, or waiting to. */
export function featuresOnShow(snapshot: Snapshot): FeatureName[] {
  const name = snapshot.panel ?? snapshot.study?.kind ?? (snapshot.result && 'result');
  const names: FeatureName[] = name ? [name] : [];
  return hasDialog(snapshot) ? [...names, 'dialog'] : names;
}

/** The table and its controls, or the lessons, solution or review that have taken their place. */
export function gameScreen(scene: Scene): TemplateResult {
  const { panel, study, result, challenge, settings } = scene.snapshot;
  const name = panel === 'learn' ? panel : study?.kind;
  const studyView = name && featureView(name, scene);
  return html`<div
    class="screen"
    ?data-four-colours=${settings.fourColours}
    ?data-left-handed=${settings.leftHanded}
  >
    ${challenge && !result && !studyView ? useFeature('challenge')?.banner(scene) : ''}
    ${studyView || game(scene)} ${hasDialog(scene.snapshot) ? featureView('dialog', scene) : ''}
  </div>`;
}
