// The image review page: the keyboard, and copying a prompt.

import { onRender } from "./page.js";
import { inTurn, visit } from "./steps.js";
import { toggleZoom } from "./concept-zoom.js";

/** @param {Element | null | undefined} link */
const follow = (link) => link instanceof HTMLAnchorElement && visit(link.href);

document.addEventListener("lingxi:step", () => document.getElementById("concept-bar") && !location.hash && scrollTo(0, 0));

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
  if (field || withCommand || event.repeat || !act || document.querySelector(".sheet[open]")) return;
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
