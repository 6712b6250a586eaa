import { html, type TemplateResult } from 'lit';
import { type Permission, has } from '../../game/config.js';
import { availableIn } from '../../game/gate.js';
import type { PhraseKey } from '../../engine/message.js';
import { isStandard, type Rules } from '../../engine/rules/rules.js';
import { isTouchOnly } from '../../table/input/device.js';
import { puzzleFeature } from '../../table/puzzle/index.js';
import { nameOf } from '../../ui/formats.js';
import { actionButton, type Scene } from '../../ui/game-part.js';
import { advicePoints, pointsOf, rulePoints } from './points.js';

const SHORTCUTS: readonly [letter: string, does: PhraseKey, needs: Permission | null, chord?: string][] = [
  ['F', 'keyHome', null],
  ['C', 'keyCell', null],
  ['H', 'hint', 'hint'],
  ['U', 'undo', 'undo', 'Ctrl+Z'],
  ['', 'redo', 'undo', 'Ctrl+Y'],
  ['N', 'keyNew', 'new'],
  ['P', 'pause', null],
];

function shortcuts({ words, snapshot: { config, settings } }: Scene, rules: Rules): TemplateResult {
  const rows = SHORTCUTS.map(([letter, does, needs, chord]) => {
    const keys = [!settings.noLetterKeys && letter, chord].filter(Boolean);
    const applies = keys.length && (!needs || has(config, needs)) && (does !== 'keyCell' || rules.cells);
    return applies
      ? html`<li>${keys.map((key) => html`<kbd translate="no">${key}</kbd> `)}${words.say(does)}</li>`
      : '';
  });
  return html`<ul class="shortcuts">
    ${rows}
  </ul>`;
}

const list = (points: readonly string[]): TemplateResult =>
  html`<ul>
    ${points.map((point) => html`<li>${point}</li>`)}
  </ul>`;

const folded = (heading: string, ...content: unknown[]): TemplateResult =>
  html`<details>
    <summary>${heading}</summary>
    ${content}
  </details>`;

/**
 * The rules of the game on the table, and only those controls that the player has. What a first game does not need is
 * folded away.
 */
export function help(scene: Scene): TemplateResult {
  const { words, snapshot } = scene;
  const { config, game } = snapshot;
  const rules = game?.start.rules ?? config.choice.rules;
  const controls = pointsOf(words, [
    'helpPointer',
    has(config, 'settings') && 'helpOneTap',
    has(config, 'undo') && 'helpRepeat',
  ]);
  const keys = list(pointsOf(words, ['helpRightClick', 'helpKeys']));
  const ways = pointsOf(words, [has(config, 'undo') && 'adviceUndo', has(config, 'hint') && 'adviceHint']);
  const isPuzzle = !!puzzleFeature(snapshot);
  const advice = isPuzzle ? pointsOf(words, ['puzzleAdvice']) : advicePoints(words, rules);
  const scoring = pointsOf(words, [
    !isPuzzle && has(config, 'par') && 'rulePar',
    isStandard(rules) && (has(config, 'new') || !!game?.level) && 'ruleLevels',
  ]);
  return html`<div class="prose" role="document" tabindex="0">
    ${availableIn(snapshot, 'firstVisit').map(({ name }) => actionButton(scene, name, { look: 'primary' }))}
    <h3>${words.say('rulesHeading')} <small>${nameOf(words, rules)}</small></h3>
    ${list([...pointsOf(words, [isPuzzle && 'rulePuzzle']), ...rulePoints(words, rules)])}
    <h3>${words.say('controlsHeading')}</h3>
    ${list(controls)}
    ${isTouchOnly() ? '' : folded(words.say('shortcutsHeading'), keys, shortcuts(scene, rules))}
    ${folded(words.say('adviceHeading'), list([...advice, ...ways]))}
    ${scoring.length ? folded(words.say('scoringHeading'), list(scoring)) : ''}
  </div>`;
}
