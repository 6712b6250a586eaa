import { consume } from '@lit/context';
import { LitElement } from 'lit';
import type { GameWords } from './formats.js';
import { wordsContext } from './contexts.js';

/**
 * An element inside the game or the solver. It renders into their shadow root, not one of its own, so that
 * one style sheet serves all, parts need no forwarding, and ids work across piles.
 */
export class InnerElement extends LitElement {
  @consume({ context: wordsContext, subscribe: true }) protected words!: GameWords;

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
