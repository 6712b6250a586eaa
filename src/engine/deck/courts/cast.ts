import * as face from './faces.js';
import * as hat from './headwear.js';
import type { HAIRS, SKINS } from '../paints.js';
import type { Part } from './part.js';
import * as prop from './props.js';
import * as robe from './robes.js';

export interface Sitter {
  skin: keyof typeof SKINS;
  hair: keyof typeof HAIRS;
  parts: readonly Part[];
}

/** The jacks, queens and kings, each in the order clubs, diamonds, hearts, spades. */
export const CAST: readonly Sitter[] = [
  {
    skin: 'fair',
    hair: 'auburn',
    parts: [
      face.SQUARE_FACE,
      face.WINK,
      face.SMILE,
      face.TOUSLE,
      hat.ARCHERS_CAP,
      robe.SHOULDERS,
      robe.DAGGED_HOOD,
      prop.ARROW,
    ],
  },
  {
    skin: 'olive',
    hair: 'raven',
    parts: [
      face.OVAL_FACE,
      face.SIDELONG_EYES,
      face.MOUSTACHE,
      face.RINGLETS,
      hat.BRIMMED_HAT,
      robe.SHOULDERS,
      robe.LACE_AND_BALDRIC,
      prop.PENNANT,
    ],
  },
  {
    skin: 'fair',
    hair: 'flaxen',
    parts: [face.PROFILE, face.PAGEBOY, hat.FEATHERED_BERET, robe.SHOULDERS, robe.STRIPED_DOUBLET, prop.LUTE],
  },
  {
    skin: 'brown',
    hair: 'raven',
    parts: [face.PROFILE, hat.PLUMED_HELMET, robe.SHOULDERS, robe.ARMOUR, prop.SPEAR],
  },
  {
    skin: 'fair',
    hair: 'auburn',
    parts: [
      face.OVAL_FACE,
      face.BRIGHT_EYES,
      face.LIPS,
      face.BRAIDS,
      hat.VEIL_AND_CIRCLET,
      robe.GOWN,
      robe.LACED_BODICE,
      prop.LILY,
    ],
  },
  {
    skin: 'brown',
    hair: 'raven',
    parts: [
      face.OVAL_FACE,
      face.SIDELONG_EYES,
      face.LIPS,
      face.CLOUD,
      hat.SUN_DIADEM,
      robe.SHOULDERS,
      robe.RUFF,
      prop.FAN,
    ],
  },
  {
    skin: 'fair',
    hair: 'flaxen',
    parts: [
      face.OVAL_FACE,
      face.LOWERED_EYES,
      face.LIPS,
      face.WAVES,
      hat.PEARL_CORONET,
      robe.GOWN,
      robe.PEARL_BODICE,
      prop.ROSE,
    ],
  },
  {
    skin: 'olive',
    hair: 'raven',
    parts: [
      face.OVAL_FACE,
      face.STERN_EYES,
      face.LIPS,
      face.BOB,
      hat.STAR_TIARA,
      robe.GOWN,
      robe.STANDING_COLLAR,
      prop.KEY,
    ],
  },
  {
    skin: 'brown',
    hair: 'silver',
    parts: [
      face.SQUARE_FACE,
      face.BRIGHT_EYES,
      face.FORKED_BEARD,
      hat.TOWER_CROWN,
      robe.SHOULDERS,
      robe.STOLE,
      prop.ORB,
    ],
  },
  {
    skin: 'olive',
    hair: 'raven',
    parts: [face.PROFILE, face.POINTED_BEARD, hat.JEWELLED_TURBAN, robe.SHOULDERS, robe.SASH, prop.AXE],
  },
  {
    skin: 'fair',
    hair: 'auburn',
    parts: [
      face.SQUARE_FACE,
      face.BRIGHT_EYES,
      face.CURLY_BEARD,
      hat.ARCHED_CROWN,
      robe.SHOULDERS,
      robe.CHAIN_OF_OFFICE,
      prop.SCEPTRE,
    ],
  },
  {
    skin: 'fair',
    hair: 'silver',
    parts: [
      face.SQUARE_FACE,
      face.STERN_EYES,
      face.LONG_BEARD,
      hat.SPIKED_CROWN,
      robe.SHOULDERS,
      robe.ERMINE_CAPE,
      prop.SWORD,
    ],
  },
];
