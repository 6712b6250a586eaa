import { html } from 'lit';
import { showPanel } from '../../game/panels.js';
import type { State } from '../../game/transition.js';
import type { Scene } from '../../ui/game-part.js';
import { fullScreenStyles } from './full-screen.css.js';
import { FullScreen } from './full-screen.js';
import { isFullScreen } from './state.js';

export { phrases } from './phrases.js';
export const styles = [fullScreenStyles];
export const elements = { 'freecell-full-screen': FullScreen };

/** Turns full screen on or off and closes the menu. Any other panel stays open. */
const turn = (state: State, isOn: boolean): State =>
  isFullScreen.set(state.panel === 'menu' ? showPanel(state) : state, isOn);

export const intents = {
  fullScreen: (state: State): State => turn(state, true),
  leaveFullScreen: (state: State): State => turn(state, false),
};

export const additions = {
  screen: ({ snapshot }: Scene): unknown =>
    isFullScreen.get(snapshot) ? html`<freecell-full-screen hidden></freecell-full-screen>` : '',
};

declare module '../../game/intent.js' {
  interface Intents {
    fullScreen: typeof intents;
  }
}
