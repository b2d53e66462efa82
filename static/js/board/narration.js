// What the page says about a game, put together as in views/narration.go.
import { score, stack, stars, top } from "../engine/game.js";
import { paragraph, say } from "../site/words.js";
import { hasScore } from "../sync/play-time.js";

/** @param {number} ms */
export function duration(ms) {
  const seconds = say("game.seconds", { count: Math.floor(ms / 1000) % 60 });
  return ms < 60000 ? seconds : say("game.minutes", { count: Math.floor(ms / 60000), seconds });
}

/**
 * What an input did and, if it finished the tower on the wrong rod, what is left to do.
 * @type {(event: import("../engine/game.js").GameEvent, game?: import("../engine/game.js").Game, puzzle?: {start: string}) => string}
 */
export function describeEvent(event, game, puzzle) {
  const text = say(`game.${event.effect}`, event);
  if (!game || game.won || event.effect !== "moved" || game.position === puzzle?.start) return text;
  return /^(.)\1*$/.test(game.position) ? paragraph(text, say("board.wrongRod", { goal: game.rods })) : text;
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

/** @type {(game: import("../engine/game.js").Game, par: number) => string} */
export function readBoard({ position, rods, held, moves }, par) {
  const hand = held ? say("game.holding", { disk: top(position, held) }) : "";
  return paragraph(readPosition(position, rods), hand, say(par ? "game.movesAndPar" : "game.moves", { count: moves, par }));
}

/** @type {(moves: number, puzzle: import("../sync/device.js").Puzzle, ms: number) => string} */
export function victory(moves, puzzle, ms) {
  const { par } = puzzle;
  const figures = {
    moves: say("game.moves", { count: moves }),
    par,
    time: duration(ms),
    stars: say("game.stars", { count: stars(moves, par) }),
  };
  return paragraph(say("game.victory", figures), hasScore(puzzle) && say("game.score", { score: score(moves, par, ms) }));
}
