// The win's flourish: a wave runs up the finished tower, and its star throws confetti.
import { all, byId } from "./dom.js";

const PIECES_A_STAR = 18;

export function throwConfetti() {
  const disks = all("#board .disk");
  disks.forEach((disk, i) => {
    const hop = `translateY(${(-45 * (disks.length - i)) / disks.length}%)`;
    disk.animate({ transform: ["none", hop, "none"] }, { duration: 420, delay: 420 + i * 15, easing: "ease-in-out" });
  });
  const colours = disks.map((disk) => getComputedStyle(disk).backgroundColor);
  const goal = all("#board .rod:last-of-type")[0].getBoundingClientRect();
  const x = goal.left + goal.width / 2;
  const y = goal.top + disks[0].offsetHeight / 2;
  const [model] = /** @type {HTMLTemplateElement} */ (byId("confetti")).content.children;
  for (let i = 0; i < PIECES_A_STAR * Number(byId("result").dataset.stars); i++) {
    const piece = /** @type {HTMLElement} */ (model.cloneNode());
    const drift = (Math.random() - 0.7) * Math.min(innerWidth, 900);
    /** @type {(share: number, down: number) => string} */
    const at = (share, down) => `translate(${x + drift * share}px,${y + down}px) rotate(${drift * share * 3}deg)`;
    piece.style.background = colours[i % colours.length];
    document.body.append(piece);
    piece.animate(
      [
        { transform: at(0, 0), opacity: 1, easing: "ease-out" },
        { transform: at(0.7, -60 - Math.random() * 220), opacity: 1, offset: 0.35, easing: "ease-in" },
        { transform: at(1, 260), opacity: 0 },
      ],
      { duration: 1200 + Math.random() * 700, delay: 300 },
    ).onfinish = () => piece.remove();
  }
}
