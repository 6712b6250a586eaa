import { svg, type TemplateResult } from 'lit';
import { pip } from './suits.js';

/** One path per paint, to keep a card to a dozen nodes. x = 0 runs down the middle of the face. */
type Figure = readonly [
  robe: string,
  linen: string,
  hair: string,
  gold: string,
  lines: string,
  beads: string,
];

const JACK_DOUBLET = 'M-34 96V86q0-18 26-22H8q26 4 26 22v10z';
const JACK_COLLAR = 'M-7 52H7v10l8 3-5 9-10-7-10 7-5-9 8-3z';
const JACK_CAP_AND_HAIR =
  'M-15 27C-26 16-6 8 10 10s20 12 6 17q9 22 2 26h-8q3-5 4-11V28h-28v14q1 6 4 11h-8q-7-4 3-26z';
const JACK_FEATHER_SASH_AND_PENNANT =
  'M-16 24h32v5h-32zM-7 22Q-29 25-32 5-9 4-7 22zM-26 71l4-2L20 96h-7zM-32 79l2-3L1 96h-7zM35 50h10l-4 5 4 5H35z';
const JACK_QUILL = 'M-10 20q-5-6-14-9';
const JACK_BUTTONS = 'M-24 76h0m8 5h0m8 5h0m8 5h0';

const QUEEN_GOWN = 'M-34 96q0-24 22-28h24q22 4 22 28z';
const QUEEN_NECKLINE = 'M-7 52H7l10 16Q13 83 0 83t-17-15z';
const QUEEN_HAIR =
  'M0 25q-4 6-14 8v9q0 10 8 15 0 9-12 12c-18-3-2-17-2-31q0-20 20-20t20 20c0 14 16 28-2 31Q6 66 6 57q8-5 8-15v-9Q4 31 0 25z';
const QUEEN_TIARA_BODICE_AND_LEAVES =
  'M-15 24l-4-10q7 1 10 3 5-3 9-10 4 7 9 10 3-2 10-3l-4 10q-15-7-30 0zM-16 68Q-12 81 0 81t16-13l4 2Q16 83 7 85L3 96h-6l-4-11q-9-2-13-15zM36 62q-1-10 9-11 1 10-9 11zm0 11q-1-10 9-11 1 10-9 11z';
const QUEEN_GEM = 'M0 13l1 2-1 2-1-2z';
const QUEEN_PEARLS = 'M0 74h0m-5-2h0m10 0h0M-16 48h0m32 0h0';

const KING_ROBE = 'M-34 96V80q0-16 22-20h24q22 4 22 20v16z';
const KING_ERMINE = 'M-12 58q-18 2-21 15Q0 94 33 73q-3-13-21-15z';
const KING_BEARD =
  'M-17 26h34q1 14 4 22Q20 68 0 75q-20-7-21-27 3-8 4-22zm3 2v14q1 11 8 8l6-2 6 2q7 3 8-8V28zM-4 54q5 4 9 0z';
const KING_CROWN_STOLE_AND_SCEPTRE =
  'M-17 29l-4-17 12 7 9-11 9 11 12-7-4 17zM-5 83H5v13H-5zM35 49a4 4 0 1 1-1 0zm0 9a3 3 0 1 1-1 0z';
const KING_SPOTS_AND_GEM = 'M0 19l1 2-1 2-1-2zM-23 68l1 3h-2zm10 5l1 3h-2zm26 0l1 3h-2zm10-5l1 3h-2z';
const KING_PEARLS = 'M0 7h0m-21 4h0m42 0h0M-12 90h0m24 0h0';

const FIGURES: readonly Figure[] = [
  [JACK_DOUBLET, JACK_COLLAR, JACK_CAP_AND_HAIR, JACK_FEATHER_SASH_AND_PENNANT, JACK_QUILL, JACK_BUTTONS],
  [QUEEN_GOWN, QUEEN_NECKLINE, QUEEN_HAIR, QUEEN_TIARA_BODICE_AND_LEAVES, QUEEN_GEM, QUEEN_PEARLS],
  [KING_ROBE, KING_ERMINE, KING_BEARD, KING_CROWN_STOLE_AND_SCEPTRE, KING_SPOTS_AND_GEM, KING_PEARLS],
];

const FACE = 'M-14 25h28v17a14 16 0 0 1-28 0z';
const EYES_AND_NOSE = 'M-9 40q3 2 6 0m8 0q3 2 6 0M-9 35q3-1 5 0m14 0q-9-2-9 4l2 7H0';
const SMILE = 'M-3 51q4 2 7 0';
const CHIN_SHADOW = 'M-7 56q7 4 14 0-3 8-14 5z';
const STAFF = 'M33 44h3v52h-3z';
const HAND = 'M34 79a5 5 0 1 0 1 0z';

/** A jack, queen or king whose staff bears the suit. The two suits of a colour face opposite ways. */
export function court(rank: number, suit: number): TemplateResult {
  const [robe, linen, hair, gold, lines, beads] = FIGURES[rank - 11];
  return svg`<rect class="art-ground" x="8" y="2" width="84" height="94" rx="4" />
    <g transform=${suit & 1 ? 'matrix(-1 0 0 1 56 0)' : 'translate(44)'}>
      <path d=${robe} /><path class="art-paper" d=${linen} /><path class="art-paper" d=${FACE} />
      <path opacity=".2" d=${CHIN_SHADOW} /><path d=${hair} /><path class="art-gold" d=${gold + STAFF} />
      <path class="art-paper" d=${HAND} /><path class="art-line" d=${EYES_AND_NOSE + SMILE + lines} />
      <path class="art-bead" d=${beads} /><path d=${pip(suit, 34.5, 36, 0.5)} />
    </g>`;
}
