import { Field } from '../../game/field.js';

export const isFullScreen = new Field('visit', false);

/** A popover covers the whole page, and so stands in for the Fullscreen API on an iPhone. It cannot leave an iframe. */
export const canFillWithPopover = (view: Window | null): boolean =>
  !!view && view.parent === view && 'showPopover' in view.document.documentElement;
