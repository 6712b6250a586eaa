// Ranks, suits and letters from Debian's fonts.
import { GlobalFonts } from '@napi-rs/canvas';
import { between, oneOf, sometimes } from './chance.js';
import { stampOf } from './stamps.js';

/** By Debian package: the folder under /usr/share/fonts, and the fonts in it. A star marks those with suits. */
const FONTS = {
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
  'fonts-oldstandard': ['truetype/fonts-oldstandard', 'OldStandard-Regular.ttf OldStandard-Bold.ttf'],
  'fonts-lobster': ['opentype/lobster', 'lobster.otf'],
  'fonts-yanone-kaffeesatz': ['opentype/yanone-kaffeesatz', 'YanoneKaffeesatz-Bold.otf'],
  'fonts-play': ['opentype/play', 'Play-Bold.otf'],
  'fonts-jura': ['opentype/jura', 'Jura-Bold.otf'],
  'fonts-b612': ['opentype/b612', 'B612Mono-Regular.otf'],
  'fonts-symbola': ['truetype/ancient-scripts', '*Symbola_hint.ttf'],
};

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
/** Some decks write a ten as T, and French and German decks have letters of their own. */
const OTHER_FORMS = { 10: 'TT', J: 'VB', Q: 'D', K: 'R' };
const OTHER_SIGNS = [...'abcdefhimnrstuwxyCEFGHLMNPSUWXY#?%+:<>'];

function formOf(rank) {
  const others = [...(OTHER_FORMS[rank] ?? '')];
  return sometimes(0.06 * others.length) ? oneOf(others) : rank;
}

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
      for (const stroke of [0, 0, between(0.5, 2), between(1.5, 3.5)]) {
        stamps.ranks.push(RANKS.map((rank) => textStamp(family, formOf(rank), stroke)));
      }
      if (entry !== file) stamps.suits.push([...'♣♦♥♠'].map((suit) => textStamp(family, suit)));
      stamps.signs.push(...OTHER_SIGNS.filter(() => sometimes(0.4)).map((sign) => textStamp(family, sign)));
    }
  }
  return stamps;
}
