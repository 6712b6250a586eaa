import { ContextProvider } from '@lit/context';
import { html } from 'lit';
import { Controls } from '../src/elements/screen/controls.ts';
import { controlsContext, snapshotContext, tableContext } from '../src/elements/shared/contexts.ts';
import { OuterElement } from '../src/elements/frame/outer-element.ts';
import { Shell } from '../src/elements/frame/shell.ts';
import { notationOf, positionOf } from '../src/game/game.ts';
import { Store } from '../src/game/store.ts';
import { clock } from '../src/platform/clock.ts';
import { solve } from '../src/platform/solver-client.ts';
import { playLine } from '../src/rules/step.ts';
import { solve as solveNow } from '../src/solver/search.ts';

/** Gives an inner element the styles and contexts that the game would, from a real game part-way through. */
class StoryStage extends OuterElement {
  static properties = { content: {} };

  #shell = new Shell(this, { arrived() {}, departed() {} });

  constructor() {
    super();
    const store = new Store({ clock, solve, random: Math.random, isAnswering: () => false }, this.#shell);
    const controls = new Controls(store, {
      words: () => this.#shell.words,
      address: () => '',
      closeDialog() {},
      redraw() {},
    });
    controls.dealer.newGame(617);
    const { start } = store.snapshot.game;
    const { steps } = playLine(start, solveNow(start).moves);
    for (const move of notationOf(steps.slice(0, 20))) store.move(move);

    const provide = (context, initialValue) => new ContextProvider(this, { context, initialValue });
    const viewOf = ({ game, pick }) => ({ position: positionOf(game), pick, playable: true });
    const snapshots = provide(snapshotContext, store.snapshot);
    const views = provide(tableContext, viewOf(store.snapshot));
    provide(controlsContext, controls);
    store.subscribe(() => {
      snapshots.value = store.snapshot;
      views.value = viewOf(store.snapshot);
      this.requestUpdate();
    });
    this.scene = () => ({ store, start, steps, view: views.value, stage: this });
  }

  render() {
    return this.#shell.frame(html`<div class="screen">${this.content(this.scene())}</div>`, []);
  }
}

if (!customElements.get('story-stage')) customElements.define('story-stage', StoryStage);

export const onStage = (content) => ({
  render: ({ theme }) => html`<story-stage theme=${theme} .content=${content}></story-stage>`,
});
