/** The storage key that turns storage off. */
export const NO_STORAGE = 'none';
/** The key of an element that has no `storage-key`. Any other is named, and stands for an account. */
export const UNNAMED = '';

/** A host that misspells `none` still means to store nothing. Other keys are taken exactly, since they name databases. */
export const readStorageKey = (given: unknown): string => {
  const key = String(given ?? UNNAMED);
  return /^[\s'"`«»‘-‟]*none[\s'"`«»‘-‟]*$/i.test(key) ? NO_STORAGE : key;
};
