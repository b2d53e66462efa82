// One request of the sync protocol: what a game sends, and what the reply does to it.
import { since } from "./clock.js";
import { request } from "./connection.js";
import * as device from "./device.js";
import { copy, merge } from "./merge.js";
import { GUEST, owner } from "./owner.js";

/** @typedef {device.Saved} Saved */
/**
 * A way to post. It hands any reply to receive, which says how much of the log was acknowledged, or -1.
 * @typedef {(fields: Record<string, string>, receive: (headers: Headers, text: string) => number) => Promise<void>} Post
 */
/**
 * @typedef {object} Outcome
 * @property {boolean} [answered] the next request may go at once
 * @property {string} [limit] the server's reason for holding games back for now
 * @property {string} [refusal] its reason for not taking this one, if that is news
 * @property {string} [copyId] the id that the game goes on under
 * @property {boolean} [ownerIsGone] the account of whoever is playing has been deleted
 * @property {boolean} [merged] another device had played in it
 */

const MAX_INPUTS_PER_REQUEST = 2000; // so that a long game gets through a slow link in time

/** The games, and the owners, not to send again from this page. */
const refused = new Set();
/** The owners who sign in by a personal code. */
export const pupils = new Set();
let cookieTries = 0;

/** @param {Saved} saved */
export const canSend = (saved) => !refused.has(saved.id) && !refused.has(saved.owner);

/** @param {Saved} saved */
export const needsSignIn = (saved) => (saved.owner !== owner && saved.owner !== GUEST) || refused.has(saved.owner);

/** @type {Post} */
export async function plainPost(fields, receive) {
  const reply = await request("/sync", { method: "POST", body: new URLSearchParams(fields) });
  receive(reply.headers, await reply.text());
}

/** @param {Saved} saved */
function fieldsOf(saved) {
  const offset = Math.min(Math.max(device.sent(saved.id), 0), saved.log.length);
  const end = offset + MAX_INPUTS_PER_REQUEST;
  /** @type {Record<string, string>} */
  const fields = {
    game: saved.id,
    puzzle: saved.puzzle.name,
    start: saved.puzzle.start,
    owner: saved.owner,
    age: String(device.age(saved)),
    offset: String(offset),
    inputs: saved.log.slice(offset, end),
    times: saved.times.slice(offset, end).join(" "),
  };
  if (saved.replaces && !offset) {
    fields.replaces = saved.replaces;
    if (saved.restartedAt) fields["restart-age"] = String(since(saved.restartedAt));
  }
  if (saved.copyOf && !offset) fields["copy-of"] = saved.copyOf;
  if (saved.replaced && end >= saved.log.length) fields.ended = "1";
  if (saved.assisted || saved.hintedAt) fields.assisted = "1";
  if (saved.hintedAt) fields["hint-age"] = String(since(saved.hintedAt) + 1);
  return fields;
}

/** @param {(saved: Saved) => boolean} isGone for what the server knows to be deleted, and nothing else */
function forget(isGone) {
  for (const saved of device.games()) if (isGone(saved)) device.drop(saved.id);
}

/** @type {(saved: Saved, reason: string, message: string, headers: Headers) => Outcome} */
function readRefusal(saved, reason, message, headers) {
  const [answered, trueOwner] = [true, headers.get("Hanoi-Owner")];
  if (reason === "throttled") return { limit: message };
  if (reason === "no-session" && ++cookieTries < 3) return { answered }; // the reply brought a new cookie
  if (reason === "not-yours") {
    if (trueOwner) {
      device.save({ ...saved, owner: trueOwner });
      return { answered };
    }
    const copyId = copy(saved);
    device.drop(saved.id);
    return { answered, copyId };
  }
  if (reason === "sign-in" && trueOwner !== "unknown") {
    refused.add(saved.owner);
    if (trueOwner === "pupil") pupils.add(saved.owner);
    if (trueOwner === "gone") forget((other) => other.owner === saved.owner);

    if (saved.refused && trueOwner !== "gone") device.save({ ...saved, refused: false });
    return { answered, ownerIsGone: trueOwner === "gone" && saved.owner === owner };
  }
  refused.add(saved.id);
  if (headers.has("Hanoi-Puzzle")) forget(({ puzzle }) => puzzle.name === saved.puzzle.name);
  else if (["invalid", "not-found", "too-large", "sign-in"].includes(reason)) {
    // Another database may answer tomorrow, so each new page tries it again, quietly.
    if (saved.refused) return { answered };
    device.save({ ...saved, refused: true });
  }
  return { answered, refusal: message };
}

/** @type {(latest: Saved, fields: Record<string, string>, length: number, headers: Headers, text: string) => Outcome} */
function readAcknowledgement(latest, fields, length, headers, text) {
  cookieTries = 0;
  if (length < Number(fields.offset)) {
    device.markSent(latest.id, -1);
    return { answered: true };
  }
  const ended = headers.has("Hanoi-Ended");
  const assisted = text.includes(" data-assisted");
  const trueOwner = headers.get("Hanoi-Owner");
  let saved = latest;
  if (trueOwner) saved = { ...saved, owner: trueOwner };
  if (saved.refused) saved = { ...saved, refused: false };
  if (ended && length >= saved.log.length) saved = { ...saved, shelved: true };

  const [board, log, times, age] = / data-log="(\w*)" data-times="([\d ]*)" data-age="(\d+)"/.exec(text) ?? [];
  if (board) return { answered: true, merged: true, copyId: merge(saved, { log, times, age, assisted, ended }) };
  // Whether a hint on another device counts against a win is for the server to say, once it has the win.
  const learnsOfHint = assisted && !saved.assisted && (!saved.won || length === saved.log.length);
  if (fields["hint-age"] || learnsOfHint) saved = { ...saved, assisted: assisted || saved.assisted, hintedAt: 0 };
  if (saved !== latest) device.save(saved);
  device.markSent(saved.id, length);
  if (saved.replaced && (fields.ended || !device.isWaiting(saved))) device.drop(saved.id);
  return { answered: true };
}

/**
 * Sends what the server lacks of a game.
 * @type {(saved: Saved, post: Post) => Promise<Outcome>}
 */
export async function upload(saved, post) {
  const fields = fieldsOf(saved);
  /** @type {Outcome} */
  let outcome = {};
  await post(fields, (headers, text) => {
    const latest = device.load(saved.id); // it may have grown meanwhile, or another tab may have dealt with it
    const reason = headers.get("Hanoi-Refusal");
    const [id, length] = headers.get("Hanoi-Ack")?.split(" ") ?? [];
    if (!reason && id !== saved.id) return -1;
    if (!latest?.log.startsWith(saved.log) || latest.owner !== saved.owner) outcome = { answered: true };
    else if (reason) outcome = readRefusal(latest, reason, text, headers);
    else outcome = readAcknowledgement(latest, fields, Number(length), headers, text);
    return reason || outcome.copyId ? -1 : Number(length);
  });
  return outcome;
}
