import { ContextProvider } from '@lit/context';
import { solverContext } from '../../ui/contexts.js';
import { browserPorts, shortcuts } from '../ports.js';
import { DeclaredElement, given } from './declared-element.js';

/** What the game and the solver's page share: the elements inside can ask for the solver. */
export abstract class OuterElement extends DeclaredElement {
  /** @internal */
  declare renderRoot: ShadowRoot;

  constructor() {
    super();
    new ContextProvider(this, { context: solverContext, initialValue: browserPorts.solve });
  }

  override connectedCallback(): void {
    shortcuts.fetchAhead?.(this, this[given]);
    super.connectedCallback();
  }
}
