import type { TemplateResult } from 'lit';
import type { Settings } from '../storage/settings.js';
import type { PhraseKey } from '../engine/message.js';
import type { Scene } from './game-part.js';
import { toggle } from './fields.js';

/** The switch for a setting, labelled by the phrase of the same name. */
export const settingToggle = (
  { words, snapshot, dispatch }: Scene,
  name: Exclude<keyof Settings & PhraseKey, 'theme' | 'variant' | 'cells' | 'level'>,
  icon?: string,
): TemplateResult =>
  toggle(
    words.say(name),
    snapshot.settings[name],
    (on) => dispatch({ type: 'changeSettings', change: { [name]: on } }),
    icon,
  );
