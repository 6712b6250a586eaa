// The site's service worker. A new version waits until the old one's last tab has closed, so that an open
// game keeps the files that it began with.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: {
  /** The build puts the site's files here. */
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  addEventListener(
    type: 'activate',
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

// The site may lie at a host's root, where `/puzzle` or any other address that is not one of our files is the host's.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/^/], cleanURLs: false });

// The tab of the first visit must also work once the signal has gone.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
