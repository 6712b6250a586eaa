import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isFinished, isStarted, positionOf } from '../../game/game.js';
import type { Gesture } from '../../rules/gesture.js';
import { type Snapshot, statusOf } from '../../game/snapshot.js';
import type { TableView } from '../table/view.js';
import { openDialog } from './panels.js';
import type { Scene } from '../shared/game-part.js';
import { messageBar, pausePanel, resultPanel } from './overlays.js';

function tableView(snapshot: Snapshot): TableView {
  const { game, pick, hint, flight } = snapshot;
  return {
    position: game && !game.paused ? positionOf(game) : undefined,
    dealId: game && !isStarted(game) ? game.id : undefined,
    playable: game && !isFinished(game),
    pick,
    hint,
    flight,
  };
}

function table(scene: Scene): TemplateResult {
  const { snapshot, controls } = scene;
  const status = statusOf({ ...snapshot, dealing: false });
  return html`<div class="game">
    <freecell-scoreboard part="stats"></freecell-scoreboard>
    <freecell-toolbar part="toolbar"></freecell-toolbar>
    ${messageBar(scene)}
    ${status === 'paused' ? pausePanel(scene) : snapshot.result ? resultPanel(scene, snapshot.result) : ''}
    <freecell-table
      .view=${tableView(snapshot)}
      .perform=${(gesture: Gesture) => controls.store.gesture(gesture)}
    ></freecell-table>
  </div>`;
}

/** The table and its controls, or the solution or review that has taken their place. */
export function gameScreen(scene: Scene): TemplateResult {
  const { snapshot } = scene;
  const { study } = snapshot;
  return html`<div class="screen" ?data-four-colours=${snapshot.settings.fourColours}>
    ${study ? keyed(study, html`<freecell-study .study=${study}></freecell-study>`) : table(scene)}${openDialog(scene)}
  </div>`;
}
