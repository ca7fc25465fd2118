// Answers from the cache, so that the game starts at once with a poor network or none, and refreshes it for next time.
const FILES = ["./", "index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const refresh = () => caches.open("snakekit").then(cache => cache.addAll(FILES));

self.oninstall = event => event.waitUntil(refresh());
self.onfetch = event => {
  const options = { cacheName: "snakekit", ignoreSearch: true };
  event.respondWith(caches.match(event.request, options).then(kept => kept ?? fetch(event.request)));
  if (event.request.mode === "navigate") event.waitUntil(refresh().catch(offline => {}));
};
