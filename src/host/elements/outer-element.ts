import { ContextProvider } from '@lit/context';
import { solverContext } from '../../ui/contexts.js';
import { browserPorts } from '../ports.js';
import { DeclaredElement } from './declared-element.js';

/** What the game and the solver's page share: the elements inside can ask for the solver. */
export abstract class OuterElement extends DeclaredElement {
  constructor() {
    super();
    new ContextProvider(this, { context: solverContext, initialValue: browserPorts.solve });
  }
}
