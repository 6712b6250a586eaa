// Settles the contrast that axe cannot: it gives up on gradients and on anything overlapped.
import { executeServerCommand } from '@web/test-runner-commands';

const WITHOUT_TEXT = new CSSStyleSheet();
WITHOUT_TEXT.replaceSync(`
  * { -webkit-text-fill-color: transparent !important; }
  ::selection { background: none; }
  [part~=message], [part~=card] * { pointer-events: auto !important; }`);

const canvas = (width, height) =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
const swatch = canvas(1, 1);

async function screenshot() {
  const png = await fetch(`data:image/png;base64,${await executeServerCommand('screenshot')}`);
  const image = await createImageBitmap(await png.blob());
  const picture = canvas(image.width, image.height);
  picture.drawImage(image, 0, 0);
  return picture;
}

function luminance(pixel) {
  const [red, green, blue] = [...pixel]
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const opacityOf = (element) =>
  element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1;

function contrastOn(background, element) {
  swatch.globalAlpha = 1;
  swatch.fillStyle = `rgb(${background.slice(0, 3).join()})`;
  swatch.fillRect(0, 0, 1, 1);
  swatch.globalAlpha = opacityOf(element);
  swatch.fillStyle = getComputedStyle(element).color;
  swatch.fillRect(0, 0, 1, 1);
  const [darker, lighter] = [swatch.getImageData(0, 0, 1, 1).data, background]
    .map(luminance)
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Three points along the first line of an element's text, less those that are covered or scrolled away. */
function pointsOnText(element) {
  const range = new Range();
  const ownText = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
  range.selectNodeContents(ownText ?? element);
  const { x, y, width, height } = range.getClientRects()[0] ?? element.getBoundingClientRect();
  return [0.2, 0.5, 0.8]
    .map((share) => [Math.floor(x + width * share), Math.floor(y + height / 2)])
    .filter((point) => element.contains(element.getRootNode().elementFromPoint(...point)));
}

/** WCAG asks less of large text: 18 points, or 14 in bold. */
function leastContrast(element) {
  const { fontSize, fontWeight } = getComputedStyle(element);
  return parseFloat(fontSize) * 0.75 >= (fontWeight >= 700 ? 14 : 18) ? 3 : 4.5;
}

/** Describes each element whose text is too faint against the pixels really behind it. */
export async function lowContrast({ shadowRoot }, elements) {
  if (!elements.length) return [];
  shadowRoot.adoptedStyleSheets.push(WITHOUT_TEXT);
  const picture = await screenshot();
  const ratios = elements.map((element) =>
    Math.min(
      ...pointsOnText(element).map((point) => contrastOn(picture.getImageData(...point, 1, 1).data, element)),
    ),
  );
  shadowRoot.adoptedStyleSheets.pop();
  return elements.flatMap((element, index) =>
    ratios[index] < leastContrast(element)
      ? `contrast ${ratios[index].toFixed(2)}: “${element.textContent.trim()}”`
      : [],
  );
}
