// The light table: which picture each pane shows, which pane is beside it, and how large they are drawn.
// The choices live here, so they outlast the page being drawn anew after a form.

import { all, onRender, pointOut } from "./page.js";

const MAX_ZOOM = 8;

/** The photo that each pane shows, by the pane's label. @type {Map<string | undefined, string | undefined>} */
const shown = new Map();
let compared = "";
let zoom = 1;

/** @param {HTMLElement} pane */
function arrange(pane) {
  pane.hidden = !pane.matches(".own") && pane.dataset.pane !== compared;
  const slides = all(".slide", pane);
  const current = slides.find((slide) => slide.dataset.photo === shown.get(pane.dataset.pane)) ?? slides[0];
  for (const slide of slides) slide.classList.toggle("current", slide === current);
  for (const strip of all(".filmstrip").filter(({ dataset }) => dataset.of === pane.dataset.pane)) {
    for (const button of all("[data-show]", strip)) button.setAttribute("aria-current", String(button.dataset.show === current.dataset.photo));
  }
}

/** Draws the picture at the zoom, around the same middle, from a file that is sharp enough. @param {HTMLElement} stage */
function fit(stage) {
  const [slide] = all(".slide.current", stage);
  const [width, height] = [stage.offsetWidth, stage.offsetHeight];
  const middle = [(stage.scrollLeft + width / 2) / stage.scrollWidth, (stage.scrollTop + height / 2) / stage.scrollHeight];
  stage.style.setProperty("--zoom", String(zoom));
  stage.scrollTo(middle[0] * stage.scrollWidth - width / 2, middle[1] * stage.scrollHeight - height / 2);
  if (zoom > 1) Object.assign(all("img", slide)[0], { srcset: "", src: (zoom >= 4 && slide.dataset.original) || slide.dataset.preview });
}

function draw() {
  all(".pane").forEach(arrange);
  all(".pane:not([hidden]) .pane-stage").forEach(fit);
  for (const part of all("[data-beside-only]")) part.hidden = part.dataset.besideOnly !== compared;
  for (const button of all("[data-compare]")) button.setAttribute("aria-pressed", String(button.dataset.compare === compared));
}

/** Shows a photo in the pane under review. @param {string | undefined} photo */
export function showPhoto(photo) {
  shown.set(all(".pane.own")[0]?.dataset.pane, photo);
  draw();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const words = document.getElementById(target.closest(".pane .pin")?.getAttribute("data-target") ?? "");
  words?.focus({ preventScroll: true });
  pointOut(words);

  const button = target.closest("button");
  const { compare, zoomBy, show, find } = button?.dataset ?? {};
  if (compare) compared = compare === compared ? "" : compare;
  if (zoomBy) zoom = Math.min(MAX_ZOOM, Math.max(1, zoom * Number(zoomBy)));
  if (show) shown.set(button?.parentElement?.dataset.of, show);
  if (compare || zoomBy || show) draw();
  if (find) {
    const pin = all(".pane.own .pin").find((one) => one.dataset.target === find);
    pin?.closest("details")?.setAttribute("open", "");
    showPhoto(pin?.closest("div")?.dataset.photo);
    pointOut(pin);
  }
});

onRender(draw);
