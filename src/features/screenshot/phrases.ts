/** A screenshot on the solver’s page. */
export const phrases = {
  choosePicture: 'Choose a screenshot',
  pictureStays: 'Or paste or drop one. It never leaves this device.',
  otherPicture: 'Another screenshot',
  yourPicture: 'Your screenshot',
  enlargePicture: 'Enlarge the screenshot',
  removePicture: 'Remove the screenshot',
  readingPicture: 'Reading the screenshot…',
  noTableInPicture: 'No FreeCell table was found in it. Tap the cards in.',
  pictureNotRead: 'It cannot be read here. Tap the cards in.',
  notPicture: '“{text}” is not a picture that this browser can open. Try a PNG or a JPEG.',
  pictureTooLarge: 'That picture is too large: the limits are 50 MB and 40 million pixels.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    screenshot: typeof phrases;
  }
}
