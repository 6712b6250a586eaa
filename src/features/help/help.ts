import { html, type TemplateResult } from 'lit';
import { type Permission, has } from '../../core/config.js';
import type { PhraseKey } from '../../i18n/en/index.js';
import { isStandard } from '../../rules/rules.js';
import { nameOf } from '../../ui/formats.js';
import type { Scene } from '../../ui/game-part.js';

const SHORTCUTS: readonly [letter: string, does: PhraseKey, needs: Permission | null, chord?: string][] = [
  ['F', 'keyHome', null],
  ['C', 'keyCell', null],
  ['H', 'hint', 'hint'],
  ['U', 'undo', 'undo', 'Ctrl+Z'],
  ['', 'redo', 'undo', 'Ctrl+Y'],
  ['N', 'new', 'new'],
  ['P', 'pause', null],
];

function shortcuts({ words, snapshot: { config, settings } }: Scene): TemplateResult {
  const rows = SHORTCUTS.map(([letter, does, needs, chord]) => {
    const keys = [!settings.noLetterKeys && letter, chord].filter(Boolean);
    return keys.length && (!needs || has(config, needs))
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
  const { config, game } = snapshot;
  const rules = game?.start.rules ?? config.choice.rules;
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
      has(config, 'par') && 'rulePar',
      isStandard(rules) && (has(config, 'new') || !!game?.level) && 'ruleLevels',
    ])}
    ${section('controlsHeading', '', ['helpPointer', has(config, 'settings') && 'helpOneTap', 'helpKeys'])}
    ${shortcuts(scene)}
    ${section('adviceHeading', '', [
      'advice',
      has(config, 'undo') && 'adviceUndo',
      has(config, 'hint') && 'adviceHint',
    ])}
  </div>`;
}
