/**
 * Any solid CSS colour as `#rrggbb`, which is safe in every kind of code. Painting it leaves the parsing to the
 * browser, and a canvas takes no `var()` or `url()`. Brand guides often leave out the `#`.
 */
export function readColour(text: string): string | undefined {
  const colour = text
    .normalize('NFKC')
    .trim()
    .replace(/^(?=([\da-f]{3}){1,2}$)/i, '#');
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context || /^currentcolor$/i.test(colour)) return;
  // A value that is no colour leaves this one in place.
  context.fillStyle = '#0000';
  context.fillStyle = colour;
  // Some browsers add noise to a canvas's pixels, so those are read only for colours outside sRGB.
  if (/^#[\da-f]{6}$/.test(context.fillStyle)) return context.fillStyle;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  if (alpha === 255)
    return `#${[red, green, blue].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
