/**
 * The member of `<freecell-solver>` that holds its view as text, for the site's address. It is no part of the API.
 * The site's script is bundled apart from the element, so the symbol is a registered one.
 */
export const view = Symbol.for('freecell-solver-view');
