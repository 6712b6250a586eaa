import { type Context, ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import type { GameWords } from './formats.js';
import { wordsContext } from './contexts.js';

/**
 * An element inside the game or the solver. It renders into their shadow root, not one of its own, so that
 * one style sheet serves all, parts need no forwarding, and ids work across piles.
 */
export class InnerElement extends LitElement {
  readonly #words = this.consume(wordsContext);

  protected get words(): GameWords {
    return this.#words();
  }

  /** Returns a getter for the context's value. The element renders again when that changes. */
  protected consume<T>(context: Context<unknown, T>): () => T {
    const consumer = new ContextConsumer(this, { context, subscribe: true });
    return () => consumer.value as T;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected get hasFocus(): boolean {
    return this.contains((this.getRootNode() as ShadowRoot).activeElement);
  }

  /** Tells the elements above. The event stays within the shadow root, so hosts never hear it. */
  protected raise(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  protected find<T extends HTMLElement>(selector: string): T | null {
    return this.querySelector<T>(selector);
  }

  protected findAll(selector: string): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>(selector)];
  }
}
