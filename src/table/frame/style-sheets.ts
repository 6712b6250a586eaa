import type { CSSResult } from 'lit';
import { featureStyles } from '../../ui/features.js';
import { styles } from '../styles.js';
import { themeStyles } from './themes.css.js';

/** A constructed style sheet works only in the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** Gives a shadow root the table's styles, those of every feature in use, and last the themes, which override them. */
export function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  const view = page.defaultView;
  if (!view) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  root.adoptedStyleSheets = [...new Set([...styles, ...featureStyles(), themeStyles])].map((style) => {
    const sheet = sheets.get(style) ?? new view.CSSStyleSheet();
    if (!sheets.has(style)) sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
    return sheet;
  });
}
