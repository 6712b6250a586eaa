/**
 * Runs in the page or the worker. The search waits for a channel message between its slices: this holds
 * those messages back, so that a search is long on any machine and can be stepped through.
 */
export function installSearchGate() {
  const post = MessagePort.prototype.postMessage;
  const held = [];
  const roundTrip = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      post.call(port2, 0);
    });
  MessagePort.prototype.postMessage = function (message) {
    held.push(() => post.call(this, message));
  };

  globalThis.searchGate = {
    isHolding: () => held.length > 0,

    /** Lets up to this many slices run, and returns how many the search wanted. */
    async allow(most) {
      let slices = 0;
      for (; slices < most && held.length; slices++) {
        held.shift()();
        await roundTrip();
        await roundTrip();
      }
      return slices;
    },

    remove() {
      MessagePort.prototype.postMessage = post;
      for (const send of held.splice(0)) send();
    },
  };
}
