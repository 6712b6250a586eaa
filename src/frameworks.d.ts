// Types the two tags in React's JSX and in Vue's templates. The build adds this file to the package's types.
// TypeScript ignores the part for a framework that is not installed, but for the names marked below.
/* eslint-disable @typescript-eslint/ban-ts-comment */
import type { FreecellGame, FreecellGameEventMap, FreecellSolver, FreecellSolverEventMap } from './index.js';

type Inputs<Names extends string, Value> = { [Name in Names]?: Value | null | undefined };

type SharedInputs = Inputs<'deal-number' | 'dealNumber' | 'cells', number | string> &
  Inputs<'board' | 'variant' | 'theme', string>;
type GameInputs = SharedInputs &
  Inputs<'daily', boolean | '' | 'true' | 'false'> &
  Inputs<
    'date' | 'level' | 'time-zone' | 'timeZone' | 'schedule' | 'without' | 'storage-key' | 'storageKey',
    string
  >;
type SolverInputs = SharedInputs & Inputs<'step', number> & Inputs<'replay', string | readonly string[]>;

type OwnEvents<Events> = Exclude<keyof Events, keyof HTMLElementEventMap> & string;

/** React listens for `win` given `onwin`. */
type ReactListeners<Events> = {
  [Type in OwnEvents<Events> as `on${Type}`]?: (event: Events[Type]) => void;
};

/** Vue turns `@invalid-input` into `onInvalidInput`. */
type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;
type VueListeners<Events> = {
  [Type in OwnEvents<Events> as `on${PascalCase<Type>}`]?: (event: Events[Type]) => void;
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
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'freecell-game': new () => FreecellGame & {
      $props: VueBasics & GameInputs & VueListeners<FreecellGameEventMap>;
    };
    'freecell-solver': new () => FreecellSolver & {
      $props: VueBasics & SolverInputs & VueListeners<FreecellSolverEventMap>;
    };
  }
}

export {};
