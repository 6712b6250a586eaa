import type { Spelling } from '../../table/playback/frames.js';

/** What a reload needs, beside the cards and the step, to bring back what is on show. */
export interface View extends Omit<Spelling, 'step'> {
  /** The solution is that of Find the shortest. */
  readonly isShortest: boolean;
  /** The visitor has yet to say that the table matches their game. */
  readonly isUnconfirmed: boolean;
}

/** Such as `shortest.cards.2`, or nothing for the plain view. */
export const formatView = ({ isShortest, isUnconfirmed, oneCardAtATime, cardsMoved }: View): string | null =>
  [isUnconfirmed && 'check', isShortest && 'shortest', oneCardAtATime && 'cards', cardsMoved]
    .filter(Boolean)
    .join('.') || null;

export function parseView(text: unknown): View {
  const words = String(text).split('.');
  return {
    isUnconfirmed: words.includes('check'),
    isShortest: words.includes('shortest'),
    oneCardAtATime: words.includes('cards'),
    cardsMoved: Number(words.find((word) => /^\d\d?$/.test(word)) ?? 0),
  };
}
