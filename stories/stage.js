import { ContextProvider } from '@lit/context';
import { html } from 'lit';
import { HostedGame } from '../src/host/api/host.ts';
import { gamePage } from '../src/host/elements/game-page.ts';
import { features } from '../src/game/features.ts';
import { installed } from '../src/ui/features.ts';
import { sceneContext } from '../src/ui/game-part.ts';
import { declareAttributes, onRequest } from '../src/host/elements/declared-element.ts';
import { OuterElement } from '../src/host/elements/outer-element.ts';
import { Shell } from '../src/table/frame/shell.ts';
import { notationOf } from '../src/engine/game.ts';
import { browserPorts } from '../src/host/ports.ts';
import { playLine } from '../src/engine/rules/step.ts';
import { solve as solveNow } from '../src/engine/solver/search.ts';
import { solutionView } from '../src/features/coach/jobs.ts';

/** Gives an inner element the styles and contexts that the game would, from a real game part-way through. */
class StoryStage extends OuterElement {
  static properties = { content: {} };

  static {
    this[declareAttributes]('solver');
  }

  #shell = new Shell(this, { arrived() {}, departed() {} });

  constructor() {
    super();
    const { runner, requests } = new HostedGame(browserPorts, gamePage(this, this.#shell));
    requests.newGame(617);
    const { start } = runner.snapshot.game;
    const { steps } = playLine(start, solveNow(start).moves);
    for (const notation of notationOf(steps.slice(0, 20))) runner.send({ type: 'move', notation });

    const scenes = new ContextProvider(this, { context: sceneContext });
    runner.subscribe(() => this.requestUpdate());
    this.scene = () => {
      scenes.value = { words: this.#shell.words, snapshot: runner.snapshot, dispatch: runner.dispatch };
      return { ...scenes.value, start, steps, stage: this };
    };
  }

  /** No attribute of the stage chooses a game. */
  [onRequest]() {}

  render() {
    return this.#shell.frame(html`<div class="screen">${this.content(this.scene())}</div>`, this.theme, []);
  }
}

// A story names an inner element by its tag, which its feature defines.
await Promise.all(features.map(({ module }) => module.load().then(() => installed(module))));

await solutionView.load();
installed(solutionView);

if (!customElements.get('story-stage')) customElements.define('story-stage', StoryStage);

export const onStage = (content) => ({
  render: ({ theme }) => html`<story-stage theme=${theme} .content=${content}></story-stage>`,
});
