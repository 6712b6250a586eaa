// The entry `freecell-game/react`. The build puts 'use client' at its top.
import { attributesOf } from './host/attributes.js';
import { GAME_EVENTS, SOLVER_EVENTS } from './host/frameworks/events.js';
import type { GameProps, Listeners, PropsOf, SolverProps } from './host/frameworks/props.js';
import { reactComponent } from './host/frameworks/react-component.js';
import {
  FreecellGame as GameElement,
  type FreecellGameEventMap,
  FreecellSolver as SolverElement,
  type FreecellSolverEventMap,
} from './index.js';
import type { FreecellTeaser as TeaserElement, FreecellTeaserEventMap } from './teaser.js';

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

/** `<freecell-teaser>`, with a prop for each property and event. Its code loads when it is first shown. */
export const FreecellTeaser = reactComponent<
  TeaserElement,
  PropsOf<'teaser'> & Listeners<FreecellTeaserEventMap>
>({
  tagName: 'freecell-teaser',
  displayName: 'FreecellTeaser',
  attributes: attributesOf('teaser').flatMap(({ name, kind }) => (kind === 'native' ? [] : name)),
  events: ['statechange'],
  load: () => import('./teaser.js'),
});
