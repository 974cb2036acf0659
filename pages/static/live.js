// Refreshes each element with an id and data-live, while the page is in sight and asks for it in data-poll.

import { onRender, parse, rendered, replace, warn } from "./page.js";

/** What the server last sent for each element, since scripts may have changed it since. @type {WeakMap<Element, string>} */
const sent = new WeakMap();

/** @param {Element} part */
const fingerprint = (part) => part.outerHTML.replace(/name="_(nonce|seen)" value="\w*"/g, "");

/** @param {Element} part */
const isInUse = (part) => part.querySelector(":is(input, textarea, select):focus, [aria-busy]") !== null;

async function refresh() {
  const main = document.querySelector("main");
  const response = await fetch(location.href, { headers: { "Lingxi-Script": "poll" } });
  const page = await parse(response);
  if (main !== document.querySelector("main")) return; // A form's answer has overtaken this one.
  if ([401, 403, 404, 410].includes(response.status)) {
    document.body.dataset.poll = "0";
    warn(`页面已停止自动更新（${page.querySelector("h1")?.textContent?.trim()}）。请刷新页面，填写的内容不会丢。`);
  }
  if (!response.ok) return;
  document.body.dataset.poll = page.body.dataset.poll;
  for (const old of document.querySelectorAll("[data-live][id]")) {
    const fresh = page.getElementById(old.id);
    if (!fresh || sent.get(old) === fingerprint(fresh) || isInUse(old)) continue;
    const focused = old.contains(document.activeElement) ? document.activeElement?.id : "";
    replace(old, fresh);
    rendered();
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

async function poll() {
  if (Number(document.body.dataset.poll) && !document.hidden) await refresh().catch(() => {}); // Offline: the next try may work.
  schedule();
}

let next = 0;

function schedule() {
  clearTimeout(next);
  next = window.setTimeout(poll, (Number(document.body.dataset.poll) || 1) * 1000);
}

onRender(() => {
  schedule(); // A form's answer may ask for a brisker pace.
  for (const part of document.querySelectorAll("[data-live][id]")) {
    if (!sent.has(part)) sent.set(part, fingerprint(part));
  }
});
