// Ranks and suits drawn from paths with random proportions, for the styles that card makers use and fonts lack.
import { Path2D } from '@napi-rs/canvas';
import { between, oneOf, sometimes } from './chance.js';
import { stampOf } from './stamps.js';

const OVAL = 'M0 5Q0 0 5 0T10 5V15Q10 20 5 20T0 15Z';
const SQUARE = 'M2 0H8L10 2V18L8 20H2L0 18V2Z';

/** For each rank, centre lines in a box 10 wide and 20 high. */
const STROKES = [
  ['M0 20L5 0L10 20M2 14H8', 'M0 20L5 0L10 20M2 14H8M-2 20H3M7 20H12', 'M0 20V6L4 0H6L10 6V20M0 12H10'],
  [
    'M0 5Q0 0 5 0T10 5Q10 8 5 12T0 20H10',
    'M0 5Q0 0 5 0T10 5Q10 8 5 12T0 20H10V16',
    'M0 3L2 0H8L10 2V8L0 14V20H10',
  ],
  [
    'M0 0H10L4 8Q10 8 10 13V15Q10 20 5 20T0 16',
    'M0 4V0H10L4 8Q10 7 10 14Q10 20 5 20T0 16',
    'M0 2L2 0H8L10 2V8L8 10H4H8L10 12V18L8 20H2L0 18',
  ],
  ['M8 20V0L0 14H11', 'M8 20V0L0 14H11M5 20H11', 'M4 0L0 14H11M8 7V20', 'M0 0V12H10M9 0V20'],
  ['M10 0H1L0 9Q2 7 5 7Q10 7 10 12V15Q10 20 5 20T0 16', 'M10 0H0V8H8L10 10V18L8 20H2L0 18'],
  [
    'M9 2Q8 0 5 0Q0 0 0 6V15Q0 20 5 20T10 15V13Q10 8 5 8T0 13',
    'M7 0Q0 5 0 14Q0 20 5 20T10 14T5 8T0 14',
    'M9 0H2L0 2V18L2 20H8L10 18V11L8 9H0',
  ],
  ['M0 0H10L3 20', 'M0 4V0H10Q4 10 4 20', 'M0 0H10V5L5 11V20'],
  ['M5 9Q1 9 1 4.500T5 0T9 4.500T5 9Q0 9 0 14.500T5 20T10 14.500T5 9', `${SQUARE}M0 10H10`],
  [
    'M1 18Q2 20 5 20Q10 20 10 14V5Q10 0 5 0T0 5V7Q0 12 5 12T10 7',
    'M3 20Q10 15 10 6Q10 0 5 0T0 6T5 12T10 6',
    'M1 20H8L10 18V2L8 0H2L0 2V9L2 11H10',
  ],
  [`M-5 0V20${OVAL}`, `M-8 3L-5 0V20${OVAL}`, `M-8 2L-5 0V20M-8 20H-2${OVAL}`, `M-5 0V20${SQUARE}`],
  ['M9 0V15Q9 20 4.500 20T0 14', 'M5 0H12M9 0V15Q9 20 4.500 20T0 14', 'M1 0H9V18L7 20H2L0 18V15'],
  [
    `${OVAL}M5 14L12 22`,
    `${OVAL}M-1 14Q5 12 7 17T13 20`,
    `${OVAL}M5 20Q6 24 11 23`,
    `${SQUARE}M5 14L11 22`,
    `${OVAL}M5 20H13`,
  ],
  [
    'M0 0V20M10 0L0 13M4 8L10 20',
    'M0 0V20M9 0L0 13M4 8L10 20M-2 0H3M6 0H12M-2 20H3M7 20H12',
    'M0 0V20M10 0L2 10L10 20M0 10H2',
  ],
];

export function strokedRanks() {
  const stretch = between(0.75, 1.5);
  const pen = {
    lineWidth: between(1.3, 3.8),
    lineCap: oneOf(['round', 'square']),
    lineJoin: oneOf(['round', 'bevel']),
  };
  return STROKES.map((forms) =>
    stampOf((context) => {
      Object.assign(context, pen).scale(2 * stretch, 2);
      context.translate(-4, -10);
      context.stroke(new Path2D(oneOf(forms)));
    }),
  );
}

/** Each function gives the right half of a suit, in a box from -10 to 10. */
function stem() {
  const [neck, foot] = [between(0.3, 1.3), between(1.5, 5)];
  return `M0 0H${neck}Q${sometimes(0.6) ? neck : (neck + foot) / 2} ${between(6, 9)} ${foot} 10H0Z`;
}

const disc = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 0.010Z`;

function club() {
  const radius = between(3.7, 5.2);
  const low = between(1, 3);
  const neck = between(0.8, 2.5);
  return [
    disc(0, radius - 10, radius),
    disc(10 - radius, low, radius),
    `M0 -4H${neck}V-1L5 ${low}L0 ${low + 1}Z`,
    stem(),
  ];
}

function diamond() {
  const bulge = between(3.4, 5.4);
  return [`M0 -10Q${bulge} ${-bulge} 10 0Q${bulge} ${bulge} 0 10Z`];
}

/** From the cleft at the top to the point. */
function lobe(top, point) {
  const y = (share) => top + share * (point - top);
  const widest = between(0.22, 0.34);
  return (
    `M0 ${y(between(0.12, 0.3))}C${between(0.5, 2)} ${y(-0.08)} 10 ${y(-0.08)} 10 ${y(widest)}` +
    `C10 ${y(widest + between(0.15, 0.3))} ${between(1.5, 5)} ${y(between(0.7, 0.85))} 0 ${point}Z`
  );
}

const SUIT_PARTS = [club, diamond, () => [lobe(-10, 10)], () => [lobe(between(5, 8), -10), stem()]];

export function drawnSuits() {
  const isOutlined = sometimes(0.06);
  return SUIT_PARTS.map((parts, suit) => {
    const paths = parts().map((part) => new Path2D(part));
    const width = suit === 1 ? between(1.6, 2.3) : between(1.9, 2.5);
    const rounding = sometimes(0.3) ? between(0.5, 2) : 0.3;
    return stampOf((context) => {
      const paint = (scale) => {
        for (const side of [1, -1]) {
          context.setTransform(side * width * scale, 0, 0, 2.4 * scale, 64, 64);
          Object.assign(context, { lineWidth: rounding, lineJoin: 'round' });
          paths.forEach((path) => (context.fill(path), context.stroke(path)));
        }
      };
      paint(1);
      // Screens without colour show the red suits hollow.
      if (!isOutlined || suit === 0 || suit === 3) return;
      Object.assign(context, { globalCompositeOperation: 'destination-out', globalAlpha: between(0.5, 1) });
      paint(0.7);
    });
  });
}
