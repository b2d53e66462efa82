// How the link to the server is doing, and how long to wait for it.

const MIN_TIMEOUT = 3000;
const MAX_TIMEOUT = 12000;

/** Failing is as of the last request. Offline is what the player has been told. */
export const link = { failing: false, offline: false, timeout: MIN_TIMEOUT, headers: {} };

/**
 * A fixed limit would never let a reply through on a link that is slower than it.
 * @param {number} ms that the last request took
 */
export function fitTimeout(ms) {
  link.timeout = Math.round(Math.min(Math.max(1.5 * ms, MIN_TIMEOUT), MAX_TIMEOUT));
}

/** @type {(address: string, options?: RequestInit) => Promise<Response>} */
export function request(address, options) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), link.timeout);
  return fetch(address, { ...options, headers: link.headers, signal: controller.signal });
}

/**
 * Whether a reply is this server's, and not a Wi-Fi login page or an error.
 * @param {{status: number, headers: Headers}} reply
 */
export const isOwnReply = ({ status, headers }) => status === 200 && headers.has("Hanoi-Release");

/** Whether the server answers. It rejects if nothing does, with an AbortError if that took too long. */
export const probe = () => request("/readyz").then(isOwnReply);
