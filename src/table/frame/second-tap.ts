import { type Contact, isDoubleTap } from '../input/double-tap.js';
import type { Point } from '../../engine/geometry/geometry.js';

interface Control {
  readonly element: Element;
  readonly label: string | null;
}

/** The table counts as one control, since it reads its own double-taps. */
function controlAt(root: ShadowRoot, { x, y }: Point): Control {
  const element = root.elementFromPoint(x, y) ?? root.host;
  const table = element.closest('freecell-table');
  const button = table ? null : element.closest('button, label');
  // The label is compared too, since Lit reuses a button for a new job by changing its label.
  return { element: table ?? button ?? element, label: button && button.textContent };
}

/**
 * Drops the taps that the player cannot have meant:
 *
 * - The second of a double-tap, if the first has put something else under the finger: a dialog, a row, a
 *   confirmation, a card. Tapping on at a button that stays, such as Undo, works as ever.
 * - One that lands on a button while another pointer carries a card, as the palm behind a pen does.
 */
export function guardSecondTaps(root: ShadowRoot, signal: AbortSignal): void {
  let first: { pointerId: number; control: Control; lift: Contact } | undefined;
  let droppedPointer: number | undefined;

  function isUnmeant(landing: Contact, target: Element): boolean {
    if (root.querySelector('.dragged')) return !target.closest('freecell-table');
    if (!first || !isDoubleTap(first.lift, landing)) return false;
    const { element, label } = controlAt(root, first.lift);
    return element !== first.control.element || label !== first.control.label;
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerId, x, y, timeStamp: time } = event;
    if (type === 'pointerdown') {
      const isDropped = isUnmeant({ x, y, time }, event.target as Element);
      droppedPointer = isDropped ? pointerId : undefined;
      first = isDropped
        ? undefined
        : { pointerId, control: controlAt(root, event), lift: { x, y, time: -Infinity } };
    }
    if (type === 'pointerup') {
      if (pointerId === first?.pointerId) first.lift = { ...first.lift, time };
      if (pointerId !== droppedPointer) return;
    }
    // A click that counts no presses is a key's, or a screen reader's.
    if (droppedPointer === undefined || (type === 'click' && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === 'click') droppedPointer = undefined;
  }

  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click']) {
    root.addEventListener(type, onPointer as EventListener, { capture: true, signal });
  }
}
