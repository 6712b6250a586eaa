import type {
  ActionDetail,
  DealDetail,
  HintDetail,
  InvalidInputDetail,
  ShareDetail,
  MoveDetail,
  SolveDetail,
  StartDetail,
  StepDetail,
  UndoDetail,
  WinDetail,
} from '../api/types.js';

export interface SyncDetail {
  /** The cause of a failure, in a sentence. */
  readonly error: string | null;
}

export interface FreecellGameEventMap extends HTMLElementEventMap {
  start: CustomEvent<StartDetail>;
  action: CustomEvent<ActionDetail>;
  move: CustomEvent<MoveDetail>;
  win: CustomEvent<WinDetail>;
  deal: CustomEvent<DealDetail>;
  undo: CustomEvent<UndoDetail>;
  hint: CustomEvent<HintDetail>;
  share: CustomEvent<ShareDetail>;
  statechange: CustomEvent<null>;
  save: CustomEvent<null>;
  sync: CustomEvent<SyncDetail>;
  'invalid-input': CustomEvent<InvalidInputDetail>;
}

export interface FreecellSolverEventMap extends HTMLElementEventMap {
  solve: CustomEvent<SolveDetail>;
  step: CustomEvent<StepDetail>;
  'invalid-input': CustomEvent<InvalidInputDetail>;
}

/** The type of `addEventListener` and `removeEventListener` on an element with these events. */
export interface ListenerMethod<Target, Events, Options> {
  <Type extends keyof Events>(
    type: Type,
    listener: (this: Target, event: Events[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}
