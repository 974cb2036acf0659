// Keeps what is typed into a form with an id until that form has worked. A field opts out with data-transient.
// A script that sets a field, even a hidden one, dispatches a bubbling "input" event on it to have it kept.

import { onRender } from "./page.js";
import { forget, idOf, load, update } from "./store.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/**
 * @param {unknown} node
 * @returns {node is Control}
 */
function isKept(node) {
  const control = node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
  return control && node.name !== "" && node.type !== "file" && !node.closest("[data-transient], .picker");
}

/** @param {Control} control */
const isTicked = (control) => control.type === "checkbox" || control.type === "radio";

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function controlsNamed(form, name) {
  const all = [...form.elements].filter(isKept).filter((control) => control.name === name);
  return all.some(isTicked) ? all.filter(isTicked) : all;
}

/** @param {HTMLFormElement} form */
const seenField = (form) => /** @type {HTMLInputElement | null} */ (form.querySelector('[name="_seen"]'));

document.addEventListener("input", ({ target }) => {
  if (!isKept(target) || !target.form || !seenField(target.form)) return;
  const { form, name } = target;
  update(idOf(form), (draft) => {
    draft.seen ??= seenField(form)?.value;
    draft.fields[name] = controlsNamed(form, name).filter((c) => !isTicked(c) || c.matches(":checked")).map((c) => c.value);
  });
});

/** @param {HTMLFormElement} form */
function restore(form) {
  const seen = seenField(form);
  if (!seen || !load(idOf(form)).savedAt) return;
  // A refusal has shown the reader how things stand now, so sending again is meant.
  if (form.querySelector(".problem")) update(idOf(form), (draft) => (draft.seen = seen.value));
  const draft = load(idOf(form));
  seen.value = draft.seen ?? seen.value;
  for (const [name, values] of Object.entries(draft.fields)) {
    controlsNamed(form, name).forEach((control, i) => {
      if (control instanceof HTMLInputElement && isTicked(control)) control.checked = values.includes(control.value);
      else control.value = values[i] ?? control.value;
    });
  }
  if (draft.files.length || Object.values(draft.fields).flat().some(Boolean)) form.closest("details")?.setAttribute("open", "");
}

const restored = new WeakSet();

onRender(() => {
  const done = document.querySelector("[data-done]");
  if (done) forget(done.getAttribute("data-done") ?? "");
  done?.removeAttribute("data-done");
  for (const form of document.forms) {
    if (!restored.has(form)) restore(form);
    restored.add(form);
  }
});
