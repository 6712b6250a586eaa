// Types the three tags in React's JSX and in Vue's templates. The build adds this file to the package's types.
// TypeScript ignores the part for a framework that is not installed, but for the names marked below.
/* eslint-disable @typescript-eslint/ban-ts-comment */
import type {
  Attributes,
  GameProps,
  Listeners,
  OwnEvent,
  PropsOf,
  SolverProps,
} from './host/frameworks/props.js';
import type { FreecellGame, FreecellGameEventMap, FreecellSolver, FreecellSolverEventMap } from './index.js';
import type { FreecellTeaser, FreecellTeaserEventMap } from './teaser.js';

type GameInputs = GameProps & Attributes<GameProps>;
type SolverInputs = SolverProps & Attributes<SolverProps>;
type TeaserInputs = PropsOf<'teaser'> & Attributes<PropsOf<'teaser'>>;

/** On a bare tag, React 19 listens for `win` given `onwin`. */
type ReactListeners<Events> = {
  [Type in OwnEvent<Events> as `on${Type}`]?: (event: Events[Type]) => void;
};

// @ts-ignore: React may not be installed
type ReactBasics<Element> = import('react').DetailedHTMLProps<
  import('react').HTMLAttributes<Element>,
  Element
>;
// @ts-ignore: Vue may not be installed
type VueBasics = import('vue').HTMLAttributes & import('vue').VNodeProps;

// @ts-ignore: React may be installed without its types
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'freecell-game': ReactBasics<FreecellGame> & GameInputs & ReactListeners<FreecellGameEventMap>;
      'freecell-solver': ReactBasics<FreecellSolver> & SolverInputs & ReactListeners<FreecellSolverEventMap>;
      'freecell-teaser': ReactBasics<FreecellTeaser> & TeaserInputs & ReactListeners<FreecellTeaserEventMap>;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'freecell-game': new () => FreecellGame & {
      $props: VueBasics & GameInputs & Listeners<FreecellGameEventMap>;
    };
    'freecell-solver': new () => FreecellSolver & {
      $props: VueBasics & SolverInputs & Listeners<FreecellSolverEventMap>;
    };
    'freecell-teaser': new () => FreecellTeaser & {
      $props: VueBasics & TeaserInputs & Listeners<FreecellTeaserEventMap>;
    };
  }
}

export {};
