/** One free cell and one empty cascade, with a run of four on the first cascade. */
export const RUN_LIMIT = `Foundations: H-6 C-6 D-6 S-6
Freecells: KC KH TH -
: 7C 7D 7H QS JH TS 9H
: 8C 8D KS QH
: 7S 8H 9C QD
: 8S 9D TC JC
: 9S TD JD QC
: KD
: JS
:`;

/** The first cascade holds 19 cards, the most that a game can reach. */
export const TALL_CASCADE = `Foundations: H-0 C-0 D-0 S-0
Freecells: - - - -
: AC AD AH 2C 3C 3D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
: JD KC TS 6C 8C
: KD 5C 4S 7H 5H
: 2S TD 8D QC 3H
: 4C 8S JC 7C 7D
: 6D 9C QD KH TC
: 6S 9H QS 4D
: 2D 9D 5D JH`;
