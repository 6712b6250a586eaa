import { html, type TemplateResult } from 'lit';
import { has } from '../../core/config.js';
import { THEMES } from '../../table/frame/themes.css.js';
import type { Scene } from '../../ui/game-part.js';
import { settingToggle } from '../../ui/setting-toggle.js';

const SWITCHES = [
  ['oneTap', 'markDue', 'leftHanded', 'fourColours'],
  ['sound', 'hideClock', 'noLetterKeys'],
] as const;

function themeChoice({ words, snapshot, dispatch }: Scene): TemplateResult {
  const names = words.say('themes').split('|');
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
  const hasClock = has(scene.snapshot.config, 'clock');
  return html`${scene.snapshot.config.hasTheme ? '' : themeChoice(scene)}
  ${SWITCHES.map(
    (names) =>
      html`<div class="group">
        ${names.map((name) => (name !== 'hideClock' || hasClock ? settingToggle(scene, name) : ''))}
      </div>`,
  )}`;
}
