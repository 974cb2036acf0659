// Uploads a picker's files as they are chosen, dropped or pasted, with progress and retry.
// The picker sends a bubbling "lingxi:files" event whenever its list of stored files may have changed; each is an <li data-id>.

import "./unsent.js"; // It must forget a sent form before the files are drawn.
import { element, onRender } from "./page.js";
import { idOf, load, update } from "./store.js";

/**
 * A file on its way. It names its picker, which may be drawn anew meanwhile.
 * @typedef {{formID: string, field: string, row: HTMLLIElement, outcome: Promise<boolean>}} Upload
 */

/** @type {Set<Upload>} */
const unfinished = new Set();

/** Two lanes keep a phone's connection busy without starving either file. @type {Promise<unknown>[]} */
const lanes = [Promise.resolve(), Promise.resolve()];

/**
 * Waits for the form's files, and reports whether they all arrived.
 * @param {HTMLFormElement} form
 */
export async function uploadsFinished(form) {
  const own = [...unfinished].filter((upload) => upload.formID === idOf(form));
  return (await Promise.all(own.map((upload) => upload.outcome))).every(Boolean);
}

/**
 * @param {File} file
 * @param {HTMLProgressElement} bar
 * @returns {Promise<{id: string, name: string, preview_url?: string, no_preview?: string}>}
 */
function transfer(file, bar) {
  // The server hangs up on a file that is too large, which a browser still sending takes for a lost connection.
  const limit = Number(document.body.dataset.maxFile);
  if (file.size > limit) return Promise.reject(`「${file.name}」超过 ${limit / 2 ** 20} MB，请压缩后再传，或改发网盘链接。`);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest(); // Unlike fetch, it reports progress.
    request.open("POST", `${document.body.dataset.path}/upload?name=${encodeURIComponent(file.name)}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / (total || 1));
    request.onloadend = () => {
      if (request.status === 200 && request.response) resolve(request.response);
      else reject(request.response?.message ?? `「${file.name}」没有传完，请检查网络后重试。`);
    };
    request.send(file);
  });
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const button = (label, onclick) => element("button", { type: "button", className: "quiet", onclick }, label);

/**
 * @param {string} formID
 * @param {string} field
 * @param {File} file
 */
function start(formID, field, file) {
  const bar = element("progress", { value: 0, ariaLabel: `正在上传 ${file.name}` });
  const row = element("li", {}, element("span", { className: "name" }, file.name), bar);
  const remove = () => {
    unfinished.delete(upload);
    draw();
  };
  const outcome = Promise.resolve(lanes.shift()).then(() => transfer(file, bar)).then(
    ({ id, name, preview_url, no_preview }) => {
      update(formID, (unsent) => {
        const others = unsent.files.filter((f) => f.id !== id || f.field !== field);
        unsent.files = [...others, { field, id, name: no_preview ?? name, picture: !!preview_url }];
      });
      remove();
      return true;
    },
    (message) => {
      const retry = button("重试", () => (remove(), start(formID, field, file)));
      row.replaceChildren(element("span", { className: "name failure", role: "alert" }, message), retry, button("移除", remove));
      return false;
    },
  );
  const upload = { formID, field, row, outcome };
  lanes.push(outcome);
  unfinished.add(upload);
  draw();
}

/**
 * @param {string} formID
 * @param {import("./store.js").Unsent["files"][number]} file
 */
function storedRow(formID, { field, id, name, picture }) {
  const remove = () => {
    update(formID, (unsent) => (unsent.files = unsent.files.filter((f) => f.id !== id || f.field !== field)));
    draw();
  };
  const row = element("li", {}, element("span", { className: "name" }, name), button("移除", remove));
  row.append(element("input", { type: "hidden", name: field, value: id }));
  if (picture) row.prepend(element("img", { src: `${document.body.dataset.files}/files/${id}/thumbnail`, alt: "" }));
  row.dataset.id = id;
  return row;
}

/** @param {Element} picker */
function nameOf(picker) {
  const form = picker.closest("form");
  return { formID: form ? idOf(form) : "", field: picker.getAttribute("data-field") ?? "" };
}

function draw() {
  for (const picker of document.querySelectorAll(".picker")) {
    const { formID, field } = nameOf(picker);
    const stored = load(formID).files.filter((file) => file.field === field).map((file) => storedRow(formID, file));
    const coming = [...unfinished].filter((upload) => upload.formID === formID && upload.field === field);
    picker.querySelector(".uploads")?.replaceChildren(...stored, ...coming.map((upload) => upload.row));
    picker.dispatchEvent(new Event("lingxi:files", { bubbles: true }));
  }
}

/**
 * Gives files to the picker of the form that the event happened in, or else to the first one in sight.
 * @param {Event} event
 * @param {FileList | null | undefined} files
 */
function take(event, files) {
  const near = event.target instanceof Element ? event.target : null;
  const picker = near?.closest(".picker") ?? near?.closest("form")?.querySelector(".picker") ??
    [...document.querySelectorAll(".picker")].find((one) => !one.closest("details:not([open])"));
  if (!picker || !files?.length) return;
  event.preventDefault();
  const { formID, field } = nameOf(picker);
  for (const file of files) start(formID, field, file);
}

document.addEventListener("change", (event) => {
  if (!(event.target instanceof HTMLInputElement) || event.target.type !== "file" || !event.target.closest(".picker")) return;
  take(event, event.target.files);
  event.target.value = "";
});
document.addEventListener("paste", (event) => take(event, event.clipboardData?.files));
document.addEventListener("drop", (event) => take(event, event.dataTransfer?.files));
document.addEventListener("dragover", (event) => document.querySelector(".picker") && event.preventDefault());
onRender(draw);
