// Fits the lesson page that the service worker keeps to the lesson in the address.
import { all, byId, setAttributes, setText } from "../site/dom.js";

/** @typedef {import("../sync/device.js").Puzzle} Puzzle */
/** @typedef {{text: string, takeaway: string, subTower: number, predicts: boolean, also: {Text: string, Href: string}}} Lesson */

/** @type {(id: string, link?: {Text: string, Href: string}) => void} */
function setLink(id, link) {
  setAttributes(byId(id), { href: link?.Href ?? "", hidden: !link?.Href });
  setText(id, link?.Text ?? "");
}

/** Returns the lesson's puzzle, if there is such a lesson. */
export function fitToAddress() {
  const table = byId("table");
  /** @type {{puzzle: Puzzle, lesson: Lesson}[]} */
  const steps = JSON.parse(table.dataset.lessons ?? "");
  const step = steps[Number(location.pathname.split("/")[2]) - 1];
  if (!step) return undefined;
  const { puzzle, lesson } = step;
  const disks = puzzle.start.length;
  for (const spare of [...all("#board .rod").slice(puzzle.rods), ...all("#board .disk").slice(disks)]) spare.remove();
  setAttributes(all("#board .stage")[0], { "data-rods": puzzle.rods, "data-disks": disks });
  setAttributes(byId("board"), { "data-par": puzzle.par });
  setAttributes(table, { "data-sub-tower": lesson.subTower, "data-predicts": lesson.predicts, hidden: false });
  document.title = document.title.replace(table.dataset.title ?? "", () => puzzle.title);
  const texts = { title: puzzle.title, par: puzzle.par, "lesson-text": lesson.text, takeaway: lesson.takeaway };
  for (const [id, text] of Object.entries(texts)) setText(id, text);
  setLink("next", puzzle.next);
  setLink("also", lesson.also);
  byId("skip").setAttribute("href", puzzle.next?.Href ?? "");
  byId("watch").setAttribute("href", puzzle.solution ?? "");
  all(`[data-lesson="${puzzle.lesson}"]`)[0].setAttribute("aria-current", "page");
  (lesson.predicts ? byId("par").parentElement : byId("predict"))?.remove();
  if (!lesson.subTower) byId("plan").remove();
  return puzzle;
}
