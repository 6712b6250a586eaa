import { Directive, directive } from 'lit/directive.js';

class Announcement extends Directive {
  #key: unknown;
  #node = document.createElement('span');

  render(key: unknown, text: string): HTMLElement {
    const before = this.#node.textContent;
    if (key !== this.#key) {
      this.#key = key;
      this.#node = document.createElement('span');
      // Orca drops an announcement that equals the last, such as a second refusal. A trailing space tells them apart.
      this.#node.textContent = text && text === before ? `${text}\u00a0` : text;
    } else if (text !== before.trimEnd()) {
      this.#node.textContent = text;
    }
    return this.#node;
  }
}

/** The content of a live region, which is read out again whenever `key` changes. */
export const announced = directive(Announcement);
