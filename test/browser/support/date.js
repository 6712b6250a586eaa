/** For `prepare`: the page's date stands still at an instant, until `setTime`. Timers run as usual. */
export const frozenAt = (instant) => (page) =>
  page.evaluateOnNewDocument((time) => {
    window.frozenTime = time;
    window.Date = class extends Date {
      static now = () => window.frozenTime;
      constructor(...args) {
        super(...(args.length ? args : [window.frozenTime]));
      }
    };
  }, Date.parse(instant));

export const setTime = (page, instant) =>
  page.evaluate((time) => (window.frozenTime = time), Date.parse(instant));
