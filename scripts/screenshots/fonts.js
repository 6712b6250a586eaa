// Ranks, suits and letters from Debian's fonts.
import { GlobalFonts } from '@napi-rs/canvas';
import { between, sometimes } from './chance.js';
import { stampOf } from './stamps.js';

/** By Debian package: the folder under /usr/share/fonts, and the fonts in it. A star marks those with suits. */
export const FONTS = {
  'fonts-dejavu': [
    'truetype/dejavu',
    '*DejaVuSans.ttf DejaVuSans-Bold.ttf *DejaVuSansMono-Bold.ttf *DejaVuSerif.ttf DejaVuSerif-Bold.ttf',
  ],
  'fonts-liberation': [
    'truetype/liberation',
    '*LiberationSans-Regular.ttf LiberationSans-Bold.ttf *LiberationSerif-Regular.ttf LiberationSerif-Bold.ttf ' +
      '*LiberationMono-Bold.ttf LiberationSansNarrow-Bold.ttf',
  ],
  'fonts-freefont-ttf': [
    'truetype/freefont',
    '*FreeSans.ttf *FreeSerif.ttf FreeSerifBoldItalic.ttf *FreeMonoBold.ttf',
  ],
  'fonts-urw-base35': [
    'opentype/urw-base35',
    '*C059-Roman.otf C059-Bold.otf NimbusSans-Bold.otf P052-Roman.otf P052-Bold.otf URWBookman-Demi.otf ' +
      'URWBookman-Light.otf URWGothic-Book.otf URWGothic-Demi.otf Z003-MediumItalic.otf',
  ],
  'fonts-roboto-unhinted': [
    'truetype/roboto/unhinted',
    'RobotoTTF/Roboto-Regular.ttf RobotoTTF/Roboto-Medium.ttf RobotoTTF/Roboto-Black.ttf RobotoCondensed-Bold.ttf',
  ],
  'fonts-roboto-slab': ['opentype/roboto/slab', 'RobotoSlab-Regular.otf RobotoSlab-Bold.otf'],
  'fonts-open-sans': [
    'truetype/open-sans',
    'OpenSans-Regular.ttf OpenSans-ExtraBold.ttf OpenSans-CondBold.ttf',
  ],
  'fonts-inter': ['opentype/inter', 'Inter-Light.otf Inter-SemiBold.otf Inter-Black.otf'],
  'fonts-lato': ['truetype/lato', 'Lato-Regular.ttf Lato-Black.ttf'],
  'fonts-crosextra-caladea': ['truetype/crosextra', 'Caladea-Regular.ttf Caladea-Bold.ttf'],
  'fonts-comic-neue': ['opentype/comic-neue', 'ComicNeue-Bold.otf'],
  'fonts-quicksand': ['truetype/quicksand', 'Quicksand-Bold.ttf'],
  'fonts-league-spartan': ['opentype/league-spartan', 'LeagueSpartan-Bold.otf'],
  'fonts-linuxlibertine': [
    'opentype/linux-libertine',
    '*LinLibertine_R.otf LinLibertine_RB.otf *LinBiolinum_RB.otf',
  ],
  'fonts-ebgaramond': ['opentype/ebgaramond', 'EBGaramond12-Regular.otf'],
  'fonts-vollkorn': ['truetype/vollkorn', 'Vollkorn-Bold.ttf'],
  'fonts-sil-charis': ['truetype/charis', 'CharisSIL-Bold.ttf'],
  'fonts-paratype': ['truetype/paratype', '*PTM75F.ttf PTN77F.ttf PTF55F.ttf'],
  'fonts-symbola': ['truetype/ancient-scripts', '*Symbola_hint.ttf'],
};

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const OTHER_SIGNS = [...'abcdefhikmnrstuvwxyCDEFGHLMNPRSUVWXY#?%+:<>'];

function textStamp(family, text, stroke = 0) {
  return stampOf((context) => {
    Object.assign(context, {
      font: `56px "${family}"`,
      textAlign: 'center',
      lineWidth: stroke,
      lineJoin: 'round',
    });
    if (text === '10') context.letterSpacing = `${between(-7, 1)}px`;
    context.fillText(text, 0, 18);
    if (stroke) context.strokeText(text, 0, 18);
  });
}

/** Lists of stamps: `ranks` and `suits` have a list for each face, and `signs` are neither. */
export function fontStamps() {
  const stamps = { ranks: [], suits: [], signs: [] };
  for (const [name, [folder, files]] of Object.entries(FONTS)) {
    for (const entry of files.split(' ')) {
      const file = entry.replace('*', '');
      const family = file.replace(/\W/g, '');
      if (!GlobalFonts.registerFromPath(`/usr/share/fonts/${folder}/${file}`, family)) {
        throw new Error(`${file} is missing. It is in the Debian package ${name}.`);
      }
      for (const stroke of [0, between(0.5, 3)]) {
        // Some decks write a ten as T.
        const texts = RANKS.map((rank) => (rank === '10' && sometimes(0.12) ? 'T' : rank));
        stamps.ranks.push(texts.map((text) => textStamp(family, text, stroke)));
      }
      if (entry !== file) stamps.suits.push([...'♣♦♥♠'].map((suit) => textStamp(family, suit)));
      stamps.signs.push(...OTHER_SIGNS.filter(() => sometimes(0.4)).map((sign) => textStamp(family, sign)));
    }
  }
  return stamps;
}
