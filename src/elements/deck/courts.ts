import { svg, type TemplateResult } from 'lit';
import { pip } from './suits.js';

/** Path data for each layer of a figure, back to front. x = 0 runs down the middle of the face. */
type Figure = readonly [robe: string, linen: string, hair: string, gold: string, beads: string];

const JACK_DOUBLET = 'M-32 96V84q0-15 24-19H8q24 4 24 19v12z';
const JACK_COLLAR = 'M-6 54H6v8l9 3-6 9-9-6-9 6-6-9 9-3z';
const JACK_CAP_AND_HAIR = 'M-15 28C-32 18-8 7 8 11s16 12 8 17q7 18 3 25h-7l2-10V30h-28v13l2 10h-7q-4-7 4-25z';
const JACK_FEATHER_AND_SASH = 'M-16 25h32v5h-32zM-8 24Q-28 24-31 5-10 5-8 24zM-26 72l6-3 32 27H1z';
const JACK_BUTTONS = 'M14 78h0m4 7h0';

const QUEEN_GOWN = 'M-30 96q0-24 18-28h24q18 4 18 28z';
const QUEEN_NECKLINE = 'M-5 54H5q0 12 11 14Q12 82 0 82t-16-14q11-2 11-14z';
const QUEEN_HAIR =
  'M0 26q-4 9-14 11 0 15 8 20 0 8-12 11c-14-4-3-16-2-30q1-20 20-20t20 20c1 14 12 26 -2 30Q6 65 6 57q8-5 8-20Q4 35 0 26z';
const QUEEN_TIARA = 'M-14 25l-4-12 11 4 7-10 7 10 11-4-4 12q-14-6-28 0z';
const QUEEN_JEWELS = 'M0 74h0m-6-3h0m12 0h0M-15 49h0m30 0h0';

const KING_ROBE = 'M-33 96V80q0-16 20-20h26q20 4 20 20v16z';
const KING_ERMINE = 'M-13 58q-14 2-19 14Q0 92 32 72q-5-12-19-14z';
const KING_BEARD =
  'M-17 26h34l3 26Q16 68 0 75q-16-7-20-23zm3 2v14q2 9 8 7l6-1 6 1q6 2 8-7V28zM-5 53q5 6 10 0z';
const KING_CROWN = 'M-17 29l-4-18 12 8 9-12 9 12 12-8-4 18zM-5 83H5v13H-5z';
const KING_PEARLS = 'M0 7h0m-21 4h0m42 0h0';

const FIGURES: readonly Figure[] = [
  [JACK_DOUBLET, JACK_COLLAR, JACK_CAP_AND_HAIR, JACK_FEATHER_AND_SASH, JACK_BUTTONS],
  [QUEEN_GOWN, QUEEN_NECKLINE, QUEEN_HAIR, QUEEN_TIARA, QUEEN_JEWELS],
  [KING_ROBE, KING_ERMINE, KING_BEARD, KING_CROWN, KING_PEARLS],
];

const FACE = 'M-14 25h28v17a14 16 0 0 1-28 0z';
const FEATURES = 'M-9 38q3 2 6 0m8 0q3 2 6 0M1 37l2 9H0m-3 5q4 2 7 0';
const STAFF = 'M35 44v52';

export function court(rank: number, suit: number): TemplateResult {
  const [robe, linen, hair, gold, beads] = FIGURES[rank - 11];
  return svg`<rect class="art-tint" x="8" y="2" width="84" height="94" rx="5" />
    <g transform=${suit & 1 ? 'matrix(-1 0 0 1 56 0)' : 'translate(44)'}>
      <path d=${robe} /><path class="art-paper" d=${linen} /><path class="art-paper" d=${FACE} />
      <path class="art-line" d=${FEATURES} /><path d=${hair} /><path class="art-gold" d=${gold} />
      <path class="art-bead" d=${beads} /><path class="art-rod" d=${STAFF} />${pip(suit, 35, 36, 0.45)}
    </g>`;
}
