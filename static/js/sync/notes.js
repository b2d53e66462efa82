// What the device notes about whoever is playing. owner.js clears it when someone else does.
import { OWN, owner } from "./owner.js";
import { attempt, read, write } from "./storage.js";

/** @type {(name: string) => any} */
export const readOwn = (name) => attempt(() => JSON.parse(read(`${OWN}${owner}:${name}`) ?? ""));

/** @type {(name: string, value: unknown) => void} */
export const writeOwn = (name, value) => write(`${OWN}${owner}:${name}`, JSON.stringify(value));
