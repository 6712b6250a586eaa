import { html, type TemplateResult } from 'lit';
import { type Feature, has } from '../../game/house.js';
import type { PhraseKey } from '../../i18n/en/index.js';
import { isStandard } from '../../rules/rules.js';
import { nameOf } from '../../ui/formats.js';
import type { Scene } from '../../ui/game-part.js';

const SHORTCUTS: readonly [letter: string, does: PhraseKey, needs: Feature | null, chord?: string][] = [
  ['F', 'keyHome', null],
  ['C', 'keyCell', null],
  ['H', 'hint', 'hint'],
  ['U', 'undo', 'undo', 'Ctrl+Z'],
  ['', 'redo', 'undo', 'Ctrl+Y'],
  ['N', 'new', 'new'],
  ['P', 'pause', null],
];

function shortcuts({ words, snapshot: { house, settings } }: Scene): TemplateResult {
  const rows = SHORTCUTS.map(([letter, does, needs, chord]) => {
    const keys = [!settings.noLetterKeys && letter, chord].filter(Boolean);
    return keys.length && has(house, needs)
      ? html`<li>${keys.map((key) => html`<kbd translate="no">${key}</kbd> `)}${words.say(does)}</li>`
      : '';
  });
  return html`<ul class="shortcuts">
    ${rows}
  </ul>`;
}

/** The rules of the game on the table, and only those controls that the player has. */
export function help(scene: Scene): TemplateResult {
  const { words, snapshot } = scene;
  const { house, game } = snapshot;
  const rules = game?.start.rules ?? house.choice.rules;
  const isForKings = rules.spaceTakes === 'king';
  const section = (heading: PhraseKey, name: string, keys: (PhraseKey | false)[]): TemplateResult =>
    html`<h3>${words.say(heading)} <small>${name}</small></h3>
      <ul>
        ${keys
          .flatMap((key) => (key ? words.say(key, { count: rules.cells }).split('|') : []))
          .map((point) => html`<li>${point}</li>`)}
      </ul>`;
  return html`<div class="prose" role="document" tabindex="0">
    ${section('rulesHeading', nameOf(words, rules), [
      'ruleGoal',
      rules.builds === 'sameSuit' ? 'ruleSameSuit' : 'ruleAlternate',
      rules.cells ? 'ruleCells' : 'ruleNoCells',
      isForKings ? 'ruleKings' : 'ruleSpaces',
      'ruleSafeCards',
      has(house, 'par') && 'rulePar',
      isStandard(rules) && (has(house, 'new') || !!game?.level) && 'ruleLevels',
    ])}
    ${section('controlsHeading', '', ['helpPointer', has(house, 'settings') && 'helpOneTap', 'helpKeys'])}
    ${shortcuts(scene)}
    ${section('adviceHeading', '', [
      'advice',
      has(house, 'undo') && 'adviceUndo',
      has(house, 'hint') && 'adviceHint',
    ])}
  </div>`;
}
