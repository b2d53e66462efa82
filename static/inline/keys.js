// Keeps the keys that are pressed before the page's script arrives. js/keys.js plays them.
self.earlyKeys = [];
addEventListener("keydown", (event) => self.earlyKeys?.push(event));
