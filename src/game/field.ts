import type { Lifetime, Snapshot } from './state.js';

/**
 * A piece of state that a feature keeps in the snapshot. It goes back to its first value at the end of its lifetime:
 * `news` at the next thing done in a panel, `panel` when the panel changes, `position` at the next move or deal, and
 * `visit` when the table is cleared for another storage key, or between games and puzzles.
 */
export class Field<Value> {
  constructor(
    readonly lifetime: Lifetime,
    readonly first: Value,
  ) {}

  get({ fields }: Snapshot): Value {
    return fields.has(this) ? (fields.get(this) as Value) : this.first;
  }

  set<State extends Snapshot>(state: State, value: Value): State {
    return { ...state, fields: new Map(state.fields).set(this, value) };
  }
}

/** Puts the fields of these lifetimes back to their first values. */
export const forget = <State extends Snapshot>(state: State, ...ended: Lifetime[]): State => ({
  ...state,
  fields: new Map([...state.fields].filter(([{ lifetime }]) => !ended.includes(lifetime))),
});
