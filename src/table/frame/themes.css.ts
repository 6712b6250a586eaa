import { css, unsafeCSS } from 'lit';
import { LAMP, type Palette, PALETTES } from '../../engine/deck/themes.js';
import { rule } from '../../ui/css-rule.js';

function tableBackground({ table, lamp, grain }: Palette): string {
  if (!lamp) return table;
  const light = `radial-gradient(${LAMP.width}% ${LAMP.height}% at 50% ${LAMP.top}%,${lamp.join()}) ${table}`;
  return grain ? `var(--grain),${light}` : light;
}

function themeRule(name: string, palette: Palette): string {
  const selector = `[data-theme=${name}]`;
  return (
    rule(selector, palette.colors, '--theme-') +
    rule(selector, { table: tableBackground(palette), ...palette.grain }, '--') +
    rule(selector, { 'color-scheme': palette.scheme })
  );
}

const themeRules = [
  ...Object.entries({ auto: PALETTES.light, ...PALETTES }).map(([name, palette]) => themeRule(name, palette)),
  `@media (prefers-color-scheme:dark){${themeRule('auto', PALETTES.dark)}}`,
];

/** The host's properties outrank the theme's colours. */
const sharedStyles = css`
  [data-theme] {
    /* One gradient: a page's security policy may forbid images, and each further layer slows painting. */
    --grain: repeating-linear-gradient(
      179.4deg,
      #0000 0,
      var(--pore) 2px,
      #0000 3px,
      var(--figure) 14px,
      var(--pore) 19px,
      #0000 20px 27px,
      var(--pore) 29px,
      #0000 31px,
      var(--pore) 44px,
      #0000 45px,
      var(--figure) 56px,
      var(--pore) 64px,
      #0000 66px 73px
    );
  }
  .frame {
    --edge: var(--theme-edge);
    --surface: var(--freecell-panel-background, var(--theme-surface));
    --ink: var(--freecell-panel-text-color, var(--theme-ink));
    --accent: var(--freecell-accent-color, var(--theme-accent));
    --paper: var(--freecell-card-background, var(--theme-paper));
    --red: var(--freecell-card-red, var(--theme-red));
    --black: var(--freecell-card-black, var(--theme-black));
    --glide: var(--freecell-move-duration, 240ms);
    --tint: color-mix(in srgb, currentColor 9%, transparent);
    --line: color-mix(in srgb, currentColor 55%, transparent);
  }
  [data-theme='contrast'] {
    --line: currentColor;
    --outline: currentColor;
  }
  @media (prefers-reduced-motion: reduce) {
    .frame {
      --glide: 0s;
    }
  }
  @media (forced-colors: active) {
    .frame {
      --accent: Highlight;
      --edge: #000;
    }
    .button[aria-disabled='true'] {
      color: GrayText;
    }
    .button.primary,
    .button[aria-current='step'],
    .button[aria-pressed='true'] {
      border: 3px double Highlight;
    }
  }
`;

export const themeStyles = unsafeCSS(themeRules.join('') + sharedStyles.cssText);
