export const svgFile = (svg: string): Blob => new Blob([svg], { type: 'image/svg+xml' });

/** An SVG as a PNG, `scale` times its size. */
export async function pngFile(svg: string, scale: number): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
