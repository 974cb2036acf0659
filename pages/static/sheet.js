// Sheets open and close without script. This adds their close button, Escape, and where the focus goes.

import { all } from "./page.js";

/** The sheets that the reader has closed since they last typed in them. @type {Set<string>} */
const dismissed = new Set();

/** @param {Element} sheet */
export function dismiss(sheet) {
  dismissed.add(sheet.id);
  sheet.removeAttribute("open");
  sheet.querySelector("summary")?.focus({ preventScroll: true });
  sheet.dispatchEvent(new Event("lingxi:dismiss", { bubbles: true }));
}

/** Opens what a form is folded in, unless the reader has put that away. @param {Element} form */
export function reveal(form) {
  for (let fold = form.closest("details"); fold && !dismissed.has(fold.id); fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/** @param {Event} event */
const sheetOf = ({ target }) => (target instanceof Element ? target.closest(".sheet") : null);

document.addEventListener("click", (event) => {
  const sheet = sheetOf(event);
  const closer = event.target instanceof Element ? event.target.closest(".sheet[open] > summary, [data-dismiss]") : null;
  if (!sheet || !closer) return;
  event.preventDefault();
  dismiss(sheet);
});

document.addEventListener("keydown", (event) => {
  const sheet = all(".sheet[open]").pop();
  if (event.key !== "Escape" || event.isComposing || !sheet || document.querySelector("dialog[open]")) return;
  event.stopImmediatePropagation();
  dismiss(sheet);
}, { capture: true });

document.addEventListener("input", (event) => dismissed.delete(sheetOf(event)?.id ?? ""));

// The page behind a sheet is dimmed, so Tab goes round inside it.
document.addEventListener("keydown", (event) => {
  const sheet = event.key === "Tab" ? sheetOf(event) : null;
  if (!sheet?.matches("[open]:not(.anchored)")) return;
  const stops = all(".sheet-body :is(a, button, input, select, summary, textarea):not(:disabled)", sheet).filter((one) => one.offsetWidth);
  if (event.target !== stops.at(event.shiftKey ? 0 : -1)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
});

document.addEventListener("toggle", ({ target }) => {
  if (!(target instanceof HTMLDetailsElement) || !target.matches(".sheet[open]")) return;
  for (const other of all(".sheet[open]")) other.toggleAttribute("open", other.contains(target));
  if (document.activeElement === target.firstElementChild) all(".sheet-body", target)[0].focus({ preventScroll: true });
}, { capture: true });
