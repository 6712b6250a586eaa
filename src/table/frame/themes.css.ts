import { css } from 'lit';

export const THEMES = ['auto', 'light', 'dark', 'classic', 'contrast'] as const;

export const themeStyles = css`
  [data-theme] {
    --table: radial-gradient(at 50% 30%, #e2e9de, #c9d6c8) #d6e0d3;
    --theme-paper: #fffdf8;
    --theme-red: #c2182b;
    --surface: #fffdf8;
    --ink: #1c2723;
    --theme-accent: #1556b8;
    color-scheme: light;
  }
  .frame {
    --edge: #00000047;
    --accent: var(--freecell-accent-color, var(--theme-accent));
    --paper: var(--freecell-card-background, var(--theme-paper));
    --red: var(--freecell-card-red, var(--theme-red));
    --black: var(--freecell-card-black, #1b2230);
    --glide: var(--freecell-move-duration, 240ms);
    --tint: color-mix(in srgb, currentColor 9%, transparent);
    --line: color-mix(in srgb, currentColor 55%, transparent);
  }
  [data-theme='dark'] {
    --table: radial-gradient(at 50% 30%, #202b3b, #10151d) #18202c;
    --surface: #283242;
    --ink: #e9ecf1;
    --theme-accent: #7db6ff;
    --theme-paper: #e9e6dd;
    --theme-red: #b3122a;
    color-scheme: dark;
  }
  @media (prefers-color-scheme: dark) {
    [data-theme='auto'] {
      --table: radial-gradient(at 50% 30%, #202b3b, #10151d) #18202c;
      --surface: #283242;
      --ink: #e9ecf1;
      --theme-accent: #7db6ff;
      --theme-paper: #e9e6dd;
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
    .graph,
    .toggle input {
      forced-color-adjust: none;
    }
    .toggle input {
      color: CanvasText;
      --surface: Canvas;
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
