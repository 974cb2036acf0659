// Enlarges the concepts on show, all at the same spot. It stays so from one concept to the next, to compare a detail.

import { onRender } from "./page.js";

/** The spot in view, from 0 to 1 each way, or null when the whole picture is. @type {{x: number, y: number} | null} */
let spot = null;

/** The stage that the reader is moving, which the others follow. @type {Element | null} */
let leader = null;

/** @param {Element | null} except */
function draw(except = null) {
  for (const stage of document.querySelectorAll(".concept-stage")) {
    stage.classList.toggle("enlarged", spot !== null);
    if (!spot || stage === except) continue;
    stage.querySelector("img")?.removeAttribute("srcset");
    stage.scrollTo(spot.x * (stage.scrollWidth - stage.clientWidth), spot.y * (stage.scrollHeight - stage.clientHeight));
  }
}

/**
 * @param {number} x
 * @param {number} y
 */
export function toggleZoom(x, y) {
  spot = spot ? null : { x, y };
  draw();
}

/** @param {Event} event */
const stageOf = ({ target }) => (target instanceof Element ? target.closest(".concept-stage") : null);

/**
 * @param {Element} stage
 * @param {MouseEvent} event
 */
function pointedAt(stage, { clientX, clientY }) {
  const box = stage.getBoundingClientRect();
  return { x: (clientX - box.x) / box.width, y: (clientY - box.y) / box.height };
}

document.addEventListener("click", (event) => {
  const stage = stageOf(event);
  if (!stage) return;
  event.preventDefault();
  const { x, y } = event.detail ? pointedAt(stage, event) : { x: 0.5, y: 0.5 };
  toggleZoom(x, y);
});

// A mouse steers by hovering. A finger scrolls one stage, and the other follows.
document.addEventListener("pointermove", (event) => {
  const stage = stageOf(event);
  if (!stage || !spot || event.pointerType !== "mouse") return;
  spot = pointedAt(stage, event);
  draw();
});

document.addEventListener("pointerdown", (event) => (leader = event.pointerType === "mouse" ? null : stageOf(event)));

document.addEventListener("scroll", (event) => {
  const stage = stageOf(event);
  if (!stage || !spot || stage !== leader) return;
  spot = { x: stage.scrollLeft / (stage.scrollWidth - stage.clientWidth), y: stage.scrollTop / (stage.scrollHeight - stage.clientHeight) };
  draw(stage);
}, { capture: true, passive: true });

onRender(() => {
  if (!document.querySelector(".concept-stage")) spot = null;
  draw();
});
