import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Decodes a picture, from its path or its bytes. */
export async function pixelsOf(source) {
  const image = await loadImage(source);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}
