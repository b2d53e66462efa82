// The win's flourish: a wave runs up the finished tower, and confetti bursts from its top.
import { all, byId } from "../site/dom.js";

const PIECES_A_STAR = 18;
// Here and not in a stylesheet, which every first load would pay for.
const PIECE = {
  position: "fixed",
  zIndex: 1,
  top: 0,
  left: 0,
  padding: "3.5px 6px",
  borderRadius: "50%",
  opacity: 0,
  pointerEvents: "none",
};

export function throwConfetti() {
  const disks = all("#board .disk");
  disks.forEach((disk, i) => {
    const hop = `translateY(${(-45 * (disks.length - i)) / disks.length}%)`;
    disk.animate({ transform: ["none", hop, "none"] }, { duration: 420, delay: 420 + i * 15, easing: "ease-in-out" });
  });
  const colours = disks.map((disk) => getComputedStyle(disk).backgroundColor);
  const goal = disks[0].getBoundingClientRect();
  const x = goal.left + goal.width / 2;
  const y = goal.top;
  for (let i = 0; i < PIECES_A_STAR * Number(byId("result").dataset.stars); i++) {
    const piece = Object.assign(document.createElement("i"), { className: "confetti" });
    const drift = (Math.random() - 0.7) * Math.min(innerWidth, 900);
    /** @type {(share: number, down: number) => string} */
    const at = (share, down) => `translate(${x + drift * share}px,${y + down}px) rotate(${drift * share * 3}deg)`;
    Object.assign(piece.style, PIECE, { background: colours[i % colours.length] });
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
