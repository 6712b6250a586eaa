import type { Store } from '../store.js';

const MINUTE_MS = 60_000;

/**
 * Calls back on the minute while a daily is on show, and at once when it comes into view. Not just at midnight:
 * the countdown needs it, and a sleeping device delays timers.
 */
export function everyMinuteOfADaily(store: Store, callback: () => void): void {
  const { clock } = store.ports;
  let stopTimer: (() => void) | undefined;

  function wakeAfter(delayMs: number): void {
    stopTimer?.();
    if (!store.snapshot.present || typeof store.snapshot.game?.day !== 'number') return;
    stopTimer = clock.after(delayMs, () => {
      wakeAfter(MINUTE_MS - (clock.now() % MINUTE_MS));
      callback();
    });
  }

  store.subscribe((previous) => {
    const { present, game, house } = store.snapshot;
    const isOtherDay = game?.day !== previous.game?.day || house.zone !== previous.house.zone;
    if (present !== previous.present || isOtherDay) wakeAfter(0);
  });
}
