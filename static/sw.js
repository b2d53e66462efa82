// The service worker only caches. It never touches a POST or keeps a personal
// page. The server puts RELEASE before this text, so each release is a new worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `hanoi-${RELEASE.id}`;
const PAGES = RELEASE.pages.map(({ name, paths }) => ({ url: `/offline/${name}`, paths: new RegExp(paths) }));
const TIMEOUT = 3000;
const LONG_TIMEOUT = 30000;
const LANES = 4;

/**
 * Fetches a file of this release, and not a Wi-Fi login page or another release's.
 * @param {string} url
 */
async function fetchOwn(url) {
  const reply = await fetch(url);
  const release = reply.headers.get("Hanoi-Release");
  // An asset's address holds its hash, so any release that serves it has the same one.
  if (!reply.ok || !release || (!url.startsWith("/static/") && release !== RELEASE.id)) {
    throw new Error(`${url} is not of this release`);
  }
  return new Response(await reply.blob(), {
    headers: [...reply.headers].filter(([name]) => !/^(content-(enc|len)|vary)/.test(name)),
  });
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith("hanoi-"));

async function install() {
  const urls = [...RELEASE.assets, ...PAGES.map(({ url }) => url)];
  /** @type {Response[]} */
  const replies = [];
  // A few at a time, or on a slow link the player's first moves would queue behind them all.
  const lane = async (/** @type {number} */ first) => {
    for (let i = first; i < urls.length; i += LANES) replies[i] = await fetchOwn(urls[i]);
  };
  await Promise.all(Array.from({ length: LANES }, (_, first) => lane(first)));
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url, i) => cache.put(url, replies[i])));
  await worker.skipWaiting();
}

async function activate() {
  // The previous release stays: a page of it may still be open, or loading.
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Keeps the pages in the language of the one that was opened last: all of them, or none.
 * @param {string} language
 */
async function followLanguage(language) {
  const kept = await caches.match(PAGES[0].url, { cacheName: CACHE });
  if (!kept || kept.headers.get("Content-Language") === language) return;
  const replies = await Promise.all(PAGES.map(({ url }) => fetchOwn(`${url}?lang=${language}`)));
  const cache = await caches.open(CACHE);
  await Promise.all(PAGES.map(({ url }, i) => cache.put(url, replies[i])));
}

/** One change at a time, so that the last one stands. The next page tries a failed one again. */
let following = Promise.resolve();

/** @param {string} language */
function follow(language) {
  following = following.then(() => followLanguage(language)).catch(() => {});
  return following;
}

/** @type {(ms: number) => Promise<undefined>} */
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Holds a page in a new language back until the kept pages are in it too, since the signal may go at any moment.
 * @param {Response} reply
 */
async function whenFollowed(reply) {
  const language = reply.headers.get("Content-Language");
  const kept = await caches.match(PAGES[0].url, { cacheName: CACHE });
  const isNew =
    language && kept && reply.headers.get("Hanoi-Release") === RELEASE.id && kept.headers.get("Content-Language") !== language;
  if (isNew) await Promise.race([follow(language), after(LONG_TIMEOUT / 3)]);
  return reply;
}

/** Leaves for good if another site has taken this address over. A login page in front of this one has not. */
async function leaveIfReplaced() {
  const { ok, status, headers } = await fetch("/sw.js", { cache: "no-store", redirect: "manual" });
  const isAnotherWorker = ok && /script/.test(headers.get("Content-Type") ?? "");
  if (headers.has("Hanoi-Release") || !(isAnotherWorker || status === 404 || status === 410)) return;
  await worker.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

/**
 * Shows whatever answers, whoever sent it. A cached page stands in only for silence or a 5xx.
 * @param {FetchEvent} event
 */
async function navigate(event) {
  const { request } = event;
  const pathname = new URL(request.url).pathname.toLowerCase();
  // "Try again" leads to the same address. It waits longer, or a slow link could never open that page.
  const isRetry = request.referrer === request.url && !/^\/(play|guide|learn|towers|$)/.test(pathname);
  const fromNetwork = fetch(request);
  event.waitUntil(
    fromNetwork
      .then(({ type, headers }) => (type === "basic" && !headers.has("Hanoi-Release") ? leaveIfReplaced() : undefined))
      .catch(() => {}),
  );
  /** @type {Response | undefined} */
  const reply = await Promise.race([fromNetwork.catch(() => undefined), after(isRetry ? LONG_TIMEOUT : TIMEOUT)]);
  // 511 is how a network asks its user to log in.
  if (reply && (reply.status < 500 || reply.status === 511)) return whenFollowed(reply);
  const [page] = PAGES.filter(({ paths }) => paths.test(pathname.replace(/\/$/, "")));
  return (await caches.match(page.url, { cacheName: CACHE })) ?? fromNetwork;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(follow(event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || /^\/(me\/export|healthz|readyz)/.test(pathname)) return;
  if (pathname.startsWith("/static/")) event.respondWith(caches.match(pathname).then((kept) => kept ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(navigate(event));
});
