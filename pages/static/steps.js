// Follows a link with data-step, which leads to another view of the same page, without a reload.

import { parse, show, warn } from "./page.js";

const root = document.documentElement;

/** Keys and steps take turns, and wait for forms, so that a quick "keep, next, drop" marks the right two pictures. */
let turns = Promise.resolve();
let shown = location.search;

/** @param {() => unknown} step */
export function inTurn(step) {
  turns = turns.then(async () => {
    while (root.classList.contains("busy")) await new Promise((resolve) => setTimeout(resolve, 15));
    await step();
  }).catch(() => warn("网络不通，请稍后再试。"));
}

/**
 * @param {string} address
 * @param {boolean} [remember] Whether it is a new entry in the browser's history.
 */
export async function visit(address, remember = true) {
  root.classList.add("busy");
  try {
    const page = await parse(await fetch(address, { headers: { "Lingxi-Script": "step" } }));
    if (remember) history.pushState(null, "", address);
    shown = location.search;
    show(page);
    const target = document.getElementById(location.hash.slice(1));
    target?.scrollIntoView({ block: "nearest" });
    target?.focus({ preventScroll: true });
    document.dispatchEvent(new Event("lingxi:step"));
  } finally {
    root.classList.remove("busy");
  }
}

addEventListener("popstate", () => shown !== location.search && inTurn(() => visit(location.href, false)));

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[data-step]") : null;
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inTurn(() => visit(link.href));
});
