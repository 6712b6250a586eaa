/** From lifting the finger to putting it down again. */
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control: Element;
  readonly label: string | null;
  liftedAt: number;
}

/** The table counts as one control, since it reads its own double-taps. */
function controlAt(root: ShadowRoot, x: number, y: number): Pick<Tap, 'control' | 'label'> {
  const element = root.elementFromPoint(x, y) ?? root.host;
  const table = element.closest('freecell-table');
  const button = table ? null : element.closest('button, label');
  // Lit gives one button a new job by changing its label.
  return { control: table ?? button ?? element, label: button && button.textContent };
}

/**
 * Drops the second tap of a double-tap if the first has put something else under the finger: a dialog, a row, a
 * confirmation, a card. Tapping on at a button that stays, such as Undo, works as ever.
 */
export function guardSecondTaps(root: ShadowRoot, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let first: Tap | undefined;
  let isDropping = false;

  function isEcho({ clientX, clientY, timeStamp }: PointerEvent): boolean {
    if (!first || timeStamp - first.liftedAt > DOUBLE_TAP_MS) return false;
    if (Math.hypot(clientX - first.x, clientY - first.y) > SAME_SPOT_PX) return false;
    const { control, label } = controlAt(root, first.x, first.y);
    return control !== first.control || label !== first.label;
  }

  function onPointer(event: PointerEvent): void {
    const { type, clientX: x, clientY: y } = event;
    if (type === 'pointerdown') {
      isDropping = isEcho(event);
      first = isDropping ? undefined : { x, y, ...controlAt(root, x, y), liftedAt: -Infinity };
    }
    if (type === 'pointerup' && first) first.liftedAt = event.timeStamp;
    // A click that counts no presses is a key's, or a screen reader's.
    if (!isDropping || (type === 'click' && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
    isDropping = type !== 'click';
  }

  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click']) {
    root.addEventListener(type, onPointer as EventListener, options);
  }
}
