// The light table: which picture each pane shows, which pane is beside it, and how large they are drawn.
// The choices live here, so they outlast the page being drawn anew after a form.

import { all, onRender, pointOut } from "./page.js";

const MAX_ZOOM = 8;
const EDGE = 28; // Room for a pin on the picture's edge.

/** The photo that each pane shows, by the pane's label. @type {Map<string | undefined, string | undefined>} */
const shown = new Map();
let compared = "";
let zoom = 1;

/** @param {HTMLElement} pane */
function arrange(pane) {
  pane.hidden = !pane.matches(".own") && pane.dataset.pane !== compared;
  const slides = all(".slide", pane);
  const current = slides.find((slide) => slide.dataset.photo === shown.get(pane.dataset.pane)) ?? slides[0];
  for (const slide of slides) slide.hidden = slide !== current;
  for (const button of all("[data-show]", pane)) button.setAttribute("aria-current", String(button.dataset.show === current.dataset.photo));
}

/** Fits the picture to its stage at the zoom, around the same middle. @param {HTMLElement} stage */
function fit(stage) {
  const [slide] = all(".slide:not([hidden])", stage);
  const [[pinned], [image]] = [all(".pinned", slide), all("img", slide)];
  const ratio = Number(image.getAttribute("width")) / Number(image.getAttribute("height"));
  const [width, height] = [stage.offsetWidth, stage.offsetHeight];
  const middle = [(stage.scrollLeft + width / 2) / stage.scrollWidth, (stage.scrollTop + height / 2) / stage.scrollHeight];
  pinned.style.width = `${Math.floor(Math.min(width - EDGE, (height - EDGE) * ratio) * zoom)}px`;
  stage.scrollTo(middle[0] * stage.scrollWidth - width / 2, middle[1] * stage.scrollHeight - height / 2);
  if (zoom >= 4 && slide.dataset.original) image.setAttribute("src", slide.dataset.original);
}

function draw() {
  all(".pane").forEach(arrange);
  all(".pane:not([hidden]) .pane-stage").forEach(fit);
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
  if (show) shown.set(button?.closest("figure")?.dataset.pane, show);
  if (compare || zoomBy || show) draw();
  if (find) {
    const pin = all(".pane.own .pin").find((one) => one.dataset.target === find);
    pin?.closest("details")?.setAttribute("open", "");
    showPhoto(pin?.closest("div")?.dataset.photo);
    pointOut(pin);
  }
});

addEventListener("resize", draw);
document.addEventListener("toggle", ({ target }) => target instanceof Element && target.querySelector(".pane") && draw(), true);
onRender(draw);
