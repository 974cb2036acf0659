// Changing the page in place. A page's own script listens on the document, or sets itself up again in onRender.

/**
 * Calls setUp now, and whenever new content has arrived.
 * @param {() => void} setUp
 */
export function onRender(setUp) {
  document.addEventListener("lingxi:render", setUp);
  setUp();
}

export function rendered() {
  document.dispatchEvent(new Event("lingxi:render"));
}

/** @param {string} selector @param {ParentNode} [within] */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Scrolls to something and has it flash. @param {Element | null | undefined} target */
export function pointOut(target) {
  target?.scrollIntoView({ block: "center", inline: "center" });
  target?.animate({ opacity: [1, 0.25, 1] }, { duration: 450, iterations: 2 });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {Response} response
 * @returns {Promise<Document>}
 */
export async function parse(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("outcome")) throw new Error("The answer came from something between us and the server.");
  return page;
}

/**
 * Puts fresh in the place of old, keeping what the reader had unfolded and scrolled.
 * @param {Element} old
 * @param {Element} fresh
 */
export function replace(old, fresh) {
  const before = [old, ...old.querySelectorAll("[id]")].map((part) => ({ part, left: part.scrollLeft }));
  old.replaceWith(fresh);
  for (const { part, left } of before) {
    const twin = part.id ? document.getElementById(part.id) : null;
    if (twin instanceof HTMLDetailsElement && part instanceof HTMLDetailsElement && part.open) twin.open = true;
    if (twin && twin.matches(".sheet[open]")) twin.classList.add("risen");
    if (twin && left) twin.scrollLeft = left;
  }
}

/**
 * Shows a whole new page where the reader is, with the focus on a refusal or where it was.
 * @param {Document} page
 */
export function show(page) {
  const focused = document.activeElement?.closest("[id]")?.id;
  const resumeTyping = holdCaret();
  const [old, fresh] = [document.querySelector("main"), page.querySelector("main")];
  if (!old || !fresh) return;
  Object.assign(document.body.dataset, page.body.dataset);
  const done = document.getElementById(page.querySelector("[data-done]")?.getAttribute("data-done") ?? "");
  for (const fold of [done?.closest("details"), done?.closest(".sheet"), done?.querySelector(".sheet[open]")]) fold?.removeAttribute("open");
  replace(old, fresh);
  rendered();
  const problem = document.querySelector(".problem");
  const place = focused ? document.getElementById(focused) : null;
  const control = place?.matches("button, a, [tabindex]") ? place : place?.querySelector("button");
  if (problem instanceof HTMLElement) problem.focus();
  else if (!resumeTyping()) control?.focus({ preventScroll: true });
}

/**
 * Notes the field that is being typed into.
 * @returns {() => boolean} Puts the caret back in that field after a redraw, and reports whether there was one.
 */
function holdCaret() {
  const field = document.activeElement;
  if (!isText(field) || !field.form) return () => false;
  const formID = field.form.getAttribute("id") ?? "";
  const fromEnd = field.value.length - (field.selectionEnd ?? 0);
  return () => {
    const twin = document.getElementById(formID)?.querySelector(`[name="${CSS.escape(field.name)}"]`);
    if (!isText(twin)) return false;
    const caret = Math.max(twin.value.length - fromEnd, 0);
    twin.focus({ preventScroll: true });
    twin.setSelectionRange(caret, caret);
    return true;
  };
}

/**
 * @param {unknown} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
const isText = (node) => node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && node.type === "text");

/** @param {string} message */
export function warn(message) {
  document.getElementById("outcome")?.replaceChildren(element("p", { className: "toast bad", role: "alert" }, message));
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest("textarea")) target.closest(".toast")?.remove();
});
