export { RUN_LIMIT, TALL_CASCADE } from '../positions.js';

export const DEAL_1 = `Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC AS AC 2C 3D
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC`;

/** In deal 1, these leave no legal move. */
export const TO_DEAD_END = '1a 2b 3c 4d';
/** In deal 1, the last of these loses the game, although `16` is still legal. */
export const TO_LOST = '1a 1b 1c 1d';
export const UNWINNABLE_DEAL = 11982;

/** 6H, 7H and 8H can go home in turn, but none is safe, so each waits for the player. */
export const HEARTS_READY = `Foundations: H-5 C-2 D-2 S-2
Freecells: - - - -
: KS 3C 8H 7H 6H
: 3D 3S KC 7S
: 4C 4D KD 8D
: 4S 5C KH 9C
: 5D 5S 6C QC JD TS
: 6D 6S 7C 9D TC QH
: 7D 8C 8S 9H JC JH
: 9S TD TH JS QD QS`;

/** `1a` wins. */
export const ALMOST_WON = `Foundations: H-J C-Q D-Q S-Q
Freecells: - - - -
: QH KS
: KH
: KC
: KD
:
:
:
:`;

export const ALREADY_WON = `Foundations: H-K C-K D-K S-K\nFreecells: - - - -${'\n:'.repeat(8)}`;

/** Deal 1 after `4a`, unlabelled: its lines could be cascades or rows. */
export const AMBIGUOUS = `FC: 6H\n${DEAL_1.split('\n').slice(2).join('\n').replaceAll(': ', '').replace(' 6H', '')}`;

export const ENDING = `Foundations: H-2 C-3 D-3 S-2
Freecells: - KC - -
: KH QS JD TC 9D 8C
: QH JS TH 9C 8H 7S 6H 5S
: KS QD
: 5D TD 9S 8D 7C 6D 5C
:
: JC KD QC
: 4H 4D 3S 6S
: 4C 4S 7D 3H JH TS 9H 8S 7H 6C 5H`;
/** Eleven moves, where five do. */
export const SLOPPY_ENDING = '15v3 7a 51 72 15v4 56 81 86 45v1 47v4 64v2';
