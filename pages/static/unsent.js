// Keeps what is typed into a form with an id until that form has worked. A field opts out with data-transient.
// A script that sets a field, even a hidden one, dispatches a bubbling "input" event on it to have it kept.

import { onRender } from "./page.js";
import { reveal } from "./sheet.js";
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
  update(idOf(form), (unsent) => {
    unsent.seen ??= seenField(form)?.value;
    unsent.fields[name] = controlsNamed(form, name).filter((c) => !isTicked(c) || c.matches(":checked")).map((c) => c.value);
  });
});

/** @param {import("./store.js").Unsent} unsent */
const hasContent = (unsent) => unsent.files.length > 0 || Object.keys(unsent.fields).length > 0;

/** @param {HTMLFormElement} form */
function restore(form) {
  const seen = seenField(form);
  if (!seen || !hasContent(load(idOf(form)))) return;
  // A refusal has shown the reader how things stand now, so sending again is meant.
  if (form.querySelector(".problem")) update(idOf(form), (unsent) => (unsent.seen = seen.value));
  const unsent = load(idOf(form));
  seen.value = unsent.seen ?? seen.value;
  for (const [name, values] of Object.entries(unsent.fields)) {
    controlsNamed(form, name).forEach((control, i) => {
      if (control instanceof HTMLInputElement && isTicked(control)) control.checked = values.includes(control.value);
      else control.value = values[i] ?? control.value;
    });
  }
  if (unsent.files.length || Object.values(unsent.fields).flat().some(Boolean)) reveal(form);
}

/**
 * Notes what a form is sending. What was typed keeps its first key, even through a reload.
 * @param {string} formID
 * @param {FormData} body
 */
export function noteSending(formID, body) {
  if (!body.has("_nonce")) return;
  update(formID, (unsent) => {
    unsent.sent = { fields: unsent.fields, files: unsent.files };
    if (!hasContent(unsent)) return; // A bare button is pressed again only by someone who has seen how things stand.
    unsent.nonce ??= String(body.get("_nonce"));
    body.set("_nonce", unsent.nonce);
  });
}

/**
 * Has a form's next sending count as a new request.
 * @param {string} formID
 */
export function releaseNonce(formID) {
  if (load(formID).nonce) update(formID, (unsent) => delete unsent.nonce);
}

/**
 * Forgets what a form has delivered, and keeps what was entered while that was on its way.
 * @param {string} formID
 */
function settle(formID) {
  const { fields, files, sent } = load(formID);
  const form = document.getElementById(formID);
  forget(formID);
  if (!sent) return;
  /** @param {string} name */
  const controls = (name) => (form instanceof HTMLFormElement ? controlsNamed(form, name) : []);
  const names = Object.keys(fields);
  const changed = names.filter((name) => JSON.stringify(fields[name]) !== JSON.stringify(sent.fields[name]));
  // A script sets its hidden fields together, as the parts of a pin.
  const hidden = names.filter((name) => controls(name)[0]?.type === "hidden");
  if (hidden.some((name) => changed.includes(name))) changed.push(...hidden);
  for (const name of changed) {
    const rest = fields[name].map((value, i) => unsentPart(value, sent.fields[name]?.[i] ?? "", controls(name)[i]));
    update(formID, (unsent) => (unsent.fields[name] = rest));
  }
  const later = files.filter((file) => !sent.files.some((one) => one.id === file.id && one.field === file.field));
  if (later.length) update(formID, (unsent) => (unsent.files = later));
}

/**
 * A text field that comes back empty takes the next entry, so what was sent is cut from its start.
 * @param {string} value
 * @param {string} sent
 * @param {Control | undefined} control
 */
function unsentPart(value, sent, control) {
  const emptied = (control?.type === "text" || control?.type === "textarea") && control.value === "";
  return emptied && value.startsWith(sent) ? value.slice(sent.length).trimStart() : value;
}

const restored = new WeakSet();

onRender(() => {
  const done = document.querySelector("[data-done]");
  if (done) settle(done.getAttribute("data-done") ?? "");
  done?.removeAttribute("data-done");
  for (const form of document.forms) {
    if (!restored.has(form)) restore(form);
    restored.add(form);
  }
});
