// The entry `freecell-game/react`. The build puts 'use client' at its top.
import { GAME_EVENTS, SOLVER_EVENTS } from './host/frameworks/events.js';
import type { GameProps, Listeners, SolverProps } from './host/frameworks/props.js';
import { reactComponent } from './host/frameworks/react-component.js';
import {
  FreecellGame as GameElement,
  type FreecellGameEventMap,
  FreecellSolver as SolverElement,
  type FreecellSolverEventMap,
} from './index.js';

/** `<freecell-game>`, with a prop for each property and event. Its ref is the element. */
export const FreecellGame = reactComponent<GameElement, GameProps & Listeners<FreecellGameEventMap>>({
  tagName: 'freecell-game',
  displayName: 'FreecellGame',
  attributes: GameElement.observedAttributes,
  events: GAME_EVENTS,
});

/** `<freecell-solver>`, with a prop for each property and event. Its ref is the element. */
export const FreecellSolver = reactComponent<SolverElement, SolverProps & Listeners<FreecellSolverEventMap>>({
  tagName: 'freecell-solver',
  displayName: 'FreecellSolver',
  attributes: SolverElement.observedAttributes,
  properties: ['step'],
  events: SOLVER_EVENTS,
});
