// A form's answer redraws the page, so the second half of a double tap would press whatever has come under the finger.

/** A tap this soon after a redraw, and this near the tap before it, was aimed at the old page. */
const PAUSE_MS = 500;
const NEAR_PX = 32;

let lastTap = { x: NaN, y: NaN };
let redrawn = { at: -Infinity, scrollY: 0 };

export function guardAgainstSecondTap() {
  redrawn = { at: performance.now(), scrollY };
}

/** @param {MouseEvent} tap */
function isSecondTap(tap) {
  const unmoved = scrollY === redrawn.scrollY && Math.hypot(tap.clientX - lastTap.x, tap.clientY - lastTap.y) < NEAR_PX;
  return unmoved && tap.timeStamp - redrawn.at < PAUSE_MS;
}

document.addEventListener("click", (tap) => {
  if (!tap.detail) return; // A key or a script.
  const button = tap.target instanceof Element ? tap.target.closest("button") : null;
  if (button?.form && button.type === "submit" && isSecondTap(tap)) tap.preventDefault();
  lastTap = { x: tap.clientX, y: tap.clientY };
}, { capture: true });

// Whoever has typed since means the next press.
document.addEventListener("input", () => (lastTap = { x: NaN, y: NaN }));
