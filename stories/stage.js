import { ContextProvider } from '@lit/context';
import { html } from 'lit';
import { HostedGame } from '../src/api/host.ts';
import { Controls } from '../src/table/controls.ts';
import { controlsContext, snapshotContext } from '../src/ui/contexts.ts';
import { OuterElement } from '../src/elements/outer-element.ts';
import { Shell } from '../src/table/frame/shell.ts';
import { notationOf } from '../src/game/game.ts';
import { browserPorts } from '../src/platform/ports.ts';
import { playLine } from '../src/rules/step.ts';
import { solve as solveNow } from '../src/solver/search.ts';

/** Gives an inner element the styles and contexts that the game would, from a real game part-way through. */
class StoryStage extends OuterElement {
  static properties = { content: {} };

  #shell = new Shell(this, { arrived() {}, departed() {} });

  constructor() {
    super();
    const { session } = new HostedGame(browserPorts, this.#shell);
    const { store, dealer } = session;
    const controls = new Controls(session, this.#shell, this);
    dealer.newGame(617);
    const { start } = store.snapshot.game;
    const { steps } = playLine(start, solveNow(start).moves);
    for (const move of notationOf(steps.slice(0, 20))) store.move(move);

    const provide = (context, initialValue) => new ContextProvider(this, { context, initialValue });
    const snapshots = provide(snapshotContext, store.snapshot);
    provide(controlsContext, controls);
    store.subscribe(() => {
      snapshots.value = store.snapshot;
      this.requestUpdate();
    });
    this.scene = () => ({ store, start, steps, stage: this });
  }

  render() {
    return this.#shell.frame(html`<div class="screen">${this.content(this.scene())}</div>`, this.theme, []);
  }
}

if (!customElements.get('story-stage')) customElements.define('story-stage', StoryStage);

export const onStage = (content) => ({
  render: ({ theme }) => html`<story-stage theme=${theme} .content=${content}></story-stage>`,
});
