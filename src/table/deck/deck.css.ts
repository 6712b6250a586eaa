import { css, unsafeCSS } from 'lit';
import { CLOTHS, COMPLEXION, HAIRS, INKS, paintsWith, SKINS, TRIM_SHARE } from '../../engine/deck/paints.js';
import { rule } from '../../ui/css-rule.js';

const faceStyles = css`
  [data-card],
  [data-suit] {
    --suit: var(--black);
    color: var(--suit);
    /* The faces keep their colours, or red cards could not be told from black. */
    color-scheme: only light;
    forced-color-adjust: none;
    /* Dark Reader swaps each of our properties for a darkened one, named like these. */
    --darkreader-bg--paper: var(--paper) !important;
    --darkreader-text--suit: var(--suit) !important;
    --darkreader-text--pen: var(--pen) !important;
  }
  :is([data-card$='D'], [data-card$='H'], [data-suit='D'], [data-suit='H']) {
    --suit: var(--red);
  }
  [data-four-colours] :is([data-card$='D'], [data-suit='D']) {
    --suit: #a84a00;
  }
  [data-four-colours] :is([data-card$='C'], [data-suit='C']) {
    --suit: #16409a;
  }
  .index {
    display: flex;
    align-items: center;
    gap: 0.08em;
    height: 1.1em;
    padding: 0.1em calc(var(--card-width) * 0.06) 0;
    font-weight: 700;
    font-variant-numeric: normal;
    line-height: 1;
    pointer-events: none;
  }
  /* Two digits give way a little, to leave the suit its room on a narrow card. */
  .ten {
    font-size: min(1em, max(16px, var(--card-width) * 0.42));
    margin: 0 0.08em 0 -0.05em;
    letter-spacing: -0.09em;
  }
  .suit {
    width: 0.8em;
    min-width: 0;
  }
  .art {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: min(var(--card-width) * 1.04 - 2px, var(--card-height) - 1.25em);
    pointer-events: none;
    fill: currentColor;
  }
  .court {
    --darkreader-text--hair: var(--hair) !important;
  }
`;

/** Custom properties stand in for the inks, so that one rule paints a shape on every card and in every theme. */
const paints = paintsWith({
  paper: 'var(--paper)',
  suit: 'currentColor',
  pen: 'var(--pen)',
  gold: 'var(--gold)',
  linen: 'var(--linen)',
  cloth: 'var(--cloth)',
  trim: `color-mix(in srgb,currentColor ${TRIM_SHARE * 100}%,var(--cloth))`,
  skin: 'var(--skin)',
  hair: 'var(--hair)',
  ...COMPLEXION,
});

const inkRules = [
  rule('[data-card],[data-suit]', { ...INKS, cloth: CLOTHS.black }, '--'),
  rule('[data-card$=D],[data-card$=H],[data-suit=D],[data-suit=H]', { '--cloth': CLOTHS.red }),
  ...Object.entries(SKINS).map(([name, skin]) => rule(`.${name}`, { skin }, '--')),
  ...Object.entries(HAIRS).map(([name, hair]) => rule(`.${name}`, { hair }, '--')),
  ...Object.entries(paints).map(([name, paint]) => rule(`:where(.art) .${name}`, paint)),
];

export const deckStyles = unsafeCSS(inkRules.join('') + faceStyles.cssText);
