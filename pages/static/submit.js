// Sends forms without leaving the page, so that a lost connection costs nothing and the reader keeps their place.

import { guardAgainstSecondTap } from "./double-tap.js";
import { noteSending, releaseNonce } from "./unsent.js";
import { parse, show, warn } from "./page.js";
import { idOf } from "./store.js";
import { uploadsFinished } from "./uploads.js";

const headers = { "Lingxi-Script": "form" };

/** Forms go one at a time, in the order pressed. */
let queue = Promise.resolve();
let waiting = 0;

/**
 * Stays busy until the page has gone, or is brought back from the browser's history.
 * @param {URL} address
 */
async function leaveFor(address) {
  location.assign(address);
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/** Redrawing would throw away the syllables that an input method has not yet turned into characters. */
let composed = Promise.resolve();

document.addEventListener("compositionstart", () => {
  composed = new Promise((resolve) => {
    for (const end of ["compositionend", "focusout"]) document.addEventListener(end, () => setTimeout(resolve), { once: true });
  });
});

/**
 * @param {string} formID
 * @param {string} address
 * @param {FormData} body
 */
async function send(formID, address, body) {
  let response = await fetch(address, { method: "POST", body, headers });
  if (response.status === 204) {
    const next = new URL(response.headers.get("Location") ?? "", location.href);
    if (next.pathname !== location.pathname) {
      releaseNonce(formID);
      return leaveFor(next);
    }
    response = await fetch(next, { headers });
  }
  const page = await parse(response);
  if (response.status === 409) releaseNonce(formID); // The reader is told what stands, so sending again is meant.
  await composed;
  show(page);
  guardAgainstSecondTap();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  if (!(await uploadsFinished(form))) return warn("有文件没传上去，请重试或移除后再提交。");
  const body = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  noteSending(idOf(form), body);
  const sent = queue.then(() => send(idOf(form), form.getAttribute("action") ?? location.href, body));
  queue = sent.catch(() => warn("网络不通，还不确定有没有提交上。你填的内容都还在，恢复后再点一次就好，不会重复。"));
  await queue;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post" || event.defaultPrevented) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  document.documentElement.classList.toggle("busy", ++waiting > 0);
  await submit(form, event.submitter);
  document.documentElement.classList.toggle("busy", --waiting > 0);
  form.removeAttribute("aria-busy");
});
