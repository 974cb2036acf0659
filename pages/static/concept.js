// The image review page: stepping between concepts without a reload, the keyboard, and copying a prompt.

import { onRender, parse, show, warn } from "./page.js";
import { toggleZoom } from "./concept-zoom.js";

const root = document.documentElement;

/** Keys and steps take turns, and wait for forms, so that a quick "keep, next, drop" marks the right two pictures. */
let turns = Promise.resolve();

/** @param {() => unknown} step */
function inTurn(step) {
  turns = turns.then(async () => {
    while (root.classList.contains("busy")) await new Promise((resolve) => setTimeout(resolve, 15));
    await step();
  }).catch(() => warn("网络不通，请稍后再试。"));
}

/**
 * @param {string} address
 * @param {boolean} remember Whether it is a new entry in the browser's history.
 */
async function visit(address, remember) {
  root.classList.add("busy");
  try {
    const page = await parse(await fetch(address, { headers: { "Lingxi-Script": "step" } }));
    const fromSheet = document.getElementById("concept-sheet");
    if (remember) history.pushState(null, "", address);
    show(page);
    const target = document.getElementById(location.hash.slice(1));
    target?.scrollIntoView({ block: "center" });
    target?.focus({ preventScroll: true });
    const bar = document.getElementById("concept-bar");
    if (bar && (fromSheet || bar.getBoundingClientRect().top < 0)) scrollTo(0, 0);
  } finally {
    root.classList.remove("busy");
  }
}

/** @param {Element | null | undefined} link */
const follow = (link) => link instanceof HTMLAnchorElement && visit(link.href, true);

addEventListener("popstate", () => inTurn(() => visit(location.href, false)));

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[data-step]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inTurn(() => follow(link));
});

/** The concept that keys act on: the one with the focus, or else the last one shown large. */
function current() {
  const large = [...document.querySelectorAll(".concept-stage")].pop();
  return (large ?? document.activeElement)?.closest("[data-concept]");
}

/** @param {string} selector */
const within = (selector) => /** @type {HTMLElement | null | undefined} */ (current()?.querySelector(selector));

/**
 * @param {string} key
 * @param {number} steps
 */
function move(key, steps) {
  const tiles = [...document.querySelectorAll(".concept-tile")];
  if (!tiles.length) return follow(document.getElementById(`key-${key}`));
  const at = tiles.findIndex((tile) => tile === current());
  return tiles[at < 0 ? 0 : at + steps]?.querySelector("a")?.focus();
}

/** @type {Record<string, () => unknown>} */
const keys = {
  arrowleft: () => move("ArrowLeft", -1),
  arrowright: () => move("ArrowRight", 1),
  k: () => within('[data-verdict="kept"]')?.click(),
  x: () => within('[data-verdict="dropped"]')?.click(),
  n: () => within('[name="note"]')?.focus(),
  z: () => toggleZoom(0.5, 0.5),
  c: () => follow(document.getElementById("key-c")),
  escape: () => (document.querySelector(".concept-stage.enlarged") ? toggleZoom(0, 0) : follow(document.getElementById("key-Escape"))),
};

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey || !(event.target instanceof HTMLElement)) return;
  const [field, withCommand] = [event.target.closest("input, textarea, select"), event.ctrlKey || event.metaKey];
  if (field instanceof HTMLTextAreaElement && event.key === "Enter" && withCommand) field.form?.requestSubmit();
  if (field && event.key === "Escape") event.target.blur();
  const act = keys[event.key?.toLowerCase()];
  if (field || withCommand || event.repeat || !act) return;
  event.preventDefault();
  inTurn(act);
});

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-copy-prompt]") : null;
  const prompt = button?.previousElementSibling;
  if (!button || !prompt) return;
  getSelection()?.selectAllChildren(prompt); // Where the clipboard is closed to us, it is left selected.
  try {
    await navigator.clipboard.writeText(prompt.textContent ?? "");
    button.textContent = "已复制";
  } catch {
    button.textContent = document.execCommand("copy") ? "已复制" : "请长按复制";
  }
});

onRender(() => {
  for (const shown of document.querySelectorAll('.concept-strip [aria-current="true"]')) {
    const strip = shown.parentElement;
    if (strip && shown instanceof HTMLElement) strip.scrollLeft = shown.offsetLeft - (strip.clientWidth - shown.offsetWidth) / 2;
  }
});
