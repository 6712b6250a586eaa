import { html } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { keyed } from 'lit/directives/keyed.js';

class Announcement extends Directive {
  #key: unknown;
  #text = '';

  render(key: unknown, text: string): unknown {
    // Orca drops an announcement that equals the last, such as a second refusal. A trailing space tells them apart.
    if (key !== this.#key) this.#text = text && text === this.#text ? `${text}\u00a0` : text;
    else if (text !== this.#text.trimEnd()) this.#text = text;
    this.#key = key;
    return keyed(key, html`<span>${this.#text}</span>`);
  }
}

/** The content of a live region, which is read out again whenever `key` is another. */
export const announced = directive(Announcement);
