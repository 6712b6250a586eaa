// Properties that the script may rename: none is public, stored, in a language file or the browser's own.
const NAMES = `beforeRelease cancelDrag cardsOf changeSettings datesWon dealId focusOn focusedPile isAhead isAnswering
  isOnPile moveCost onProgress openDeal openShelf parentOf positionCost renderPile resetRecords setInputs
  setOff setPaused setPresent setStorageKey showDialog showStudy storageFailedAt timedGame`;

const anyName = NAMES.split(/\s+/).join('|');

export const internalName = new RegExp(`^(${anyName})$`);

/** A name that outlives renaming is in a string or a template, where it no longer finds its property. */
export const checkRenamed = () => ({
  name: 'check-renamed',
  renderChunk(code) {
    const [name] = new RegExp(`\\b(${anyName})\\b`).exec(code) ?? [];
    if (name) this.error(`"${name}" is used as text. Take it out of scripts/build/internal-names.js.`);
  },
});
