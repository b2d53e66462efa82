// What the page says about a game, put together as in views/speech.go.
import { stack, top } from "../engine/game.js";
import { paragraph, say } from "../site/words.js";

/** @param {number} ms */
export function duration(ms) {
  const seconds = say("game.seconds", { count: Math.floor(ms / 1000) % 60 });
  return ms < 60000 ? seconds : say("game.minutes", { count: Math.floor(ms / 60000), seconds });
}

/**
 * What an input that did not win did. It adds a mode's comment or, if the tower is finished on the wrong rod, what is left to do.
 * @type {(event: import("../engine/game.js").GameEvent, game: import("../engine/game.js").Game, puzzle: {start: string}, comment?: string) => string}
 */
export function describeEvent(event, { position, rods }, { start }, comment) {
  const isMisplaced = event.effect === "moved" && position !== start && /^(.)\1*$/.test(position);
  return paragraph(say(`game.${event.effect}`, event), comment || (isMisplaced && say("board.wrongRod", { goal: rods })));
}

/** @type {(position: string, rod: number, rods: number) => string} */
export function rodName(position, rod, rods) {
  const disks = stack(position, rod);
  const content = disks.length ? say("game.stack", { count: disks.length, disks }) : say("game.empty");
  return say(rod === rods ? "game.goalRod" : "game.rod", { rod, disks: content });
}

/** @type {(position: string, rods: number) => string} */
export const readPosition = (position, rods) =>
  paragraph(...Array.from({ length: rods }, (_, i) => rodName(position, i + 1, rods) + say("format.stop")));

/** @type {(game: import("../engine/game.js").Game, par?: number) => string} */
export function readBoard({ position, rods, held, moves }, par) {
  const hand = held ? say("game.holding", { disk: top(position, held) }) : "";
  return paragraph(readPosition(position, rods), hand, say(par ? "game.movesAndPar" : "game.moves", { count: moves, par }));
}
