import { css } from 'lit';

export const THEMES = ['auto', 'light', 'dark', 'classic', 'contrast'] as const;

export const themeStyles = css`
  /* Oak. It is light enough for dark text, on which pages rely that set only a pale table of their own. */
  [data-theme] {
    --table: var(--grain), radial-gradient(130% 100% at 50% 20%, #dbab6e, #be8549) #cd985b;
    --figure: #ffe9c417;
    --pore: #5a280012;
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
    --theme-paper: #fffdf8;
    --theme-red: #c2182b;
    --surface: #fffaf0;
    --ink: #211308;
    --theme-accent: #0b45a8;
    color-scheme: light;
  }
  .frame {
    --edge: #2e1a0859;
    --accent: var(--freecell-accent-color, var(--theme-accent));
    --paper: var(--freecell-card-background, var(--theme-paper));
    --red: var(--freecell-card-red, var(--theme-red));
    --black: var(--freecell-card-black, #1b2230);
    --glide: var(--freecell-move-duration, 240ms);
    --tint: color-mix(in srgb, currentColor 9%, transparent);
    --line: color-mix(in srgb, currentColor 55%, transparent);
  }
  /* Walnut, under a lamp. */
  [data-theme='dark'] {
    --table: var(--grain), radial-gradient(130% 100% at 50% 20%, #4e3322, #21150e) #38241a;
    --figure: #ffc48a06;
    --pore: #00000021;
    --surface: #322a25;
    --ink: #f6eee2;
    --theme-accent: #ffc65c;
    --theme-paper: #f1ebde;
    --theme-red: #b3122a;
    color-scheme: dark;
  }
  @media (prefers-color-scheme: dark) {
    [data-theme='auto'] {
      --table: var(--grain), radial-gradient(130% 100% at 50% 20%, #4e3322, #21150e) #38241a;
      --figure: #ffc48a06;
      --pore: #00000021;
      --surface: #322a25;
      --ink: #f6eee2;
      --theme-accent: #ffc65c;
      --theme-paper: #f1ebde;
      --theme-red: #b3122a;
      color-scheme: dark;
    }
  }
  [data-theme='classic'] {
    --table: radial-gradient(at 50% 35%, #1b7347, #0d4a2d) #145f3a;
    --surface: #0b3422;
    --ink: #fff;
    --theme-accent: #ffd45e;
    color-scheme: dark;
  }
  [data-theme='contrast'] {
    --table: #000;
    --surface: #000;
    --ink: #fff;
    --theme-accent: #ff0;
    --theme-paper: #fff;
    --theme-red: #b00018;
    --black: var(--freecell-card-black, #000);
    --edge: #000;
    --line: currentColor;
    --outline: currentColor;
    color-scheme: dark;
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
