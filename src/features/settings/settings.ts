import { html, type TemplateResult } from 'lit';
import { has } from '../../game/config.js';
import { THEMES } from '../../engine/deck/themes.js';
import type { Scene } from '../../ui/game-part.js';
import { settingToggle } from '../../ui/setting-toggle.js';

/** How the game plays, how it looks, and the rest. */
const SWITCHES = [
  ['oneTap', 'markDue', 'checkEveryMove'],
  ['leftHanded', 'fourColours', 'hideClock'],
  ['sound', 'noLetterKeys'],
] as const;

function themeChoice({ words, snapshot, dispatch }: Scene): TemplateResult {
  const names = [...words.say('themes').split('|'), words.say('paperTheme')];
  return html`<div class="themes" role="radiogroup" aria-label=${words.say('theme')}>
    ${THEMES.map(
      (theme, index) =>
        html`<label
          ><input
            type="radio"
            name="theme"
            data-theme=${theme}
            .checked=${theme === snapshot.settings.theme}
            @change=${() => dispatch({ type: 'changeSettings', change: { theme } })}
          />${names[index]}</label
        >`,
    )}
  </div>`;
}

export function settings(scene: Scene): TemplateResult {
  const { config } = scene.snapshot;
  const isTakenAway = (name: string): boolean =>
    (name === 'hideClock' && !has(config, 'clock')) || (name === 'checkEveryMove' && !has(config, 'hint'));
  return html`${config.hasTheme ? '' : themeChoice(scene)}
  ${SWITCHES.map(
    (names) =>
      html`<div class="group">
        ${names.map((name) => (isTakenAway(name) ? '' : settingToggle(scene, name)))}
      </div>`,
  )}`;
}
