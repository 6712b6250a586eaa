/** A hidden tab has no frames. */
const LONGEST_WAIT_MS = 200;

const earlyEvents = new WeakSet<Event>();

/** What a pointer is on. One that came while drawing was put off was aimed by the browser at the old layout. */
export const targetOf = (event: MouseEvent): Element =>
  (earlyEvents.has(event) &&
    ((event.currentTarget as Node).getRootNode() as ShadowRoot).elementFromPoint(
      event.clientX,
      event.clientY,
    )) ||
  (event.target as Element);

/** Lets the answer to a player's input be painted before the rest is drawn, and ends that wait at the next input. */
export class Pacer {
  readonly #host: HTMLElement;
  #input?: Event;
  #wait?: Promise<void>;
  #endWait?: () => void;

  constructor(host: HTMLElement) {
    this.#host = host;
    for (const type of ['pointerdown', 'keydown', 'pointerup', 'click']) {
      host.addEventListener(type, (event) => this.#hear(event), true);
    }
  }

  /** Whether real input is being dispatched. An event sent by a script is over before any render begins. */
  get isAnswering(): boolean {
    return !!this.#input?.eventPhase;
  }

  /** All who wait for one frame share one wait. */
  painted(): Promise<void> {
    return (this.#wait ??= new Promise<void>((resolve) => {
      this.#endWait = resolve;
      this.#host.ownerDocument.defaultView!.requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_WAIT_MS);
    }).then(() => (this.#wait = this.#endWait = undefined)));
  }

  /** Rendering takes only microtasks, so it is over before the next listener hears this event. */
  #hear(event: Event): void {
    this.#input = event;
    if (!this.#endWait || !event.type.endsWith('down')) return;
    earlyEvents.add(event);
    this.#endWait();
  }
}
