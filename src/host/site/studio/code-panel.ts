import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Code, iframeCode, reactCode, scriptCode, shortcode } from './code.js';
import { labelOf } from './fields.js';
import { BASE, Panel, segments } from './panel.js';

const FORMS = { script: 'Script tag', iframe: 'Iframe', wordpress: 'WordPress', react: 'React' };
type Form = keyof typeof FORMS;

const INSTRUCTIONS: Record<Form, unknown> = {
  script: 'Paste this into your page’s HTML, where it should appear.',
  iframe: 'For a site that allows no scripts. Paste this into your page’s HTML.',
  wordpress: html`<a href="freecell-game-wordpress.zip" download>Download the plugin</a>, upload it under
    Plugins, and paste this into a Shortcode block.`,
  react: 'Add the package freecell-game to your project, and save this as a .jsx file.',
};

@customElement('studio-code')
export class CodePanel extends Panel {
  @state() private form: Form = 'script';
  @state() private isModule = false;
  @state() private news = '';

  get #code(): Code {
    const writers = { script: scriptCode, iframe: iframeCode, wordpress: shortcode, react: reactCode };
    return writers[this.form](this.embed, BASE, this.isModule);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('news')) this.news = '';
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.news = 'Copied.';
    } catch {
      for (const code of this.querySelectorAll('pre')) getSelection()?.selectAllChildren(code);
      this.news = 'The browser would not copy it. It is selected, for you to copy.';
    }
  }

  #text(text: string): TemplateResult {
    return html`<p>${INSTRUCTIONS[this.form]}</p>
      <pre><code>${text}</code></pre>
      <div class="row">
        <button type="button" class="main" @click=${() => this.#copy(text)}>Copy the code</button>
        <span role="status">${this.news}</span>
      </div>
      ${
        this.form === 'script'
          ? html`<label class="tick"
              ><input
                type="checkbox"
                name="module"
                .checked=${this.isModule}
                @change=${() => (this.isModule = !this.isModule)}
              />Use the module build, which starts sooner</label
            >`
          : nothing
      }`;
  }

  protected override render(): TemplateResult {
    const { text, notes } = this.#code;
    const leftOut = Object.entries(this.embed.problems).map(
      ([name, problem]) =>
        `${name in this.embed.attributes ? 'Part of ' : ''}“${labelOf(name)}” is left out. ${problem}`,
    );
    return html`<div class="heading">
        <h2><span class="step">3</span>Copy the code</h2>
        ${segments('Kind of code', FORMS, this.form, (form) => (this.form = form))}
      </div>
      ${text ? this.#text(text) : nothing}
      <ul class="notes">
        ${[...leftOut, ...notes].map((note) => html`<li>${note}</li>`)}
      </ul>`;
  }
}
