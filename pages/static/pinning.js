// Places a pin on the light table by tap, drag or keyboard. The pin lives in a form's hidden fields,
// as fractions of the picture, so it is kept and sent like anything typed.

import "./unsent.js"; // It must restore the fields before the pin is drawn.
import { composeAt } from "./composer.js";
import { all, onRender } from "./page.js";
import { showPhoto } from "./proof.js";
import "./pinned-zoom.js";
import { forget, idOf } from "./store.js";

/** @typedef {{photo: string, x: number, y: number, width: number, height: number}} Pin */

const STAGE = ".pane.own .pane-stage";
const SMALLEST_DRAG = 10; // In pixels. Less is a tap by an unsteady hand.
const STEP = 0.02;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Whether a finger draws a box. Otherwise it scrolls. */
let boxing = false;
/** @type {{from: PointerEvent, pinned: Element, moved: boolean} | undefined} */
let press;

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement | null} */ (document.querySelector(selector));
const repinned = () => input('.repin [name="revision"]');

/** The form that takes the pin: the one for a revision being pinned anew, or else the one for new words. */
const pinForm = () => (repinned()?.value ? repinned() : input('[name="pin_photo"]:enabled:not(.repin *)'))?.form;

/** @param {string} name */
const pinField = (name) => /** @type {HTMLInputElement | null | undefined} */ (pinForm()?.querySelector(`[name="pin_${name}"]`));

/** @param {HTMLInputElement | null | undefined} field @param {string} value */
function set(field, value) {
  if (field) field.value = value;
  field?.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @returns {Pin | undefined} */
function read() {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(pinField(name)?.value));
  const photo = pinField("photo")?.value;
  return photo ? { photo, x, y, width, height } : undefined;
}

/** @param {Pin | undefined} pin */
function write(pin) {
  set(pinField("photo"), pin?.photo ?? "");
  for (const name of /** @type {const} */ (["x", "y", "width", "height"])) set(pinField(name), pin?.[name].toFixed(4) ?? "");
  draw();
}

/** @param {number} fraction */
const percent = (fraction) => `${(fraction * 100).toFixed(2)}%`;

/** @param {Pin | undefined} pin */
function describe(pin) {
  const number = all("[data-repin][data-number]").find((button) => button.dataset.repin === repinned()?.value)?.dataset.number;
  if (pin && pin.photo !== all(`${STAGE} .slide.current`)[0].dataset.photo) return "位置标在另一张照片上；点这一张可以改过来";
  const done = pin?.width ? "已框出范围" : "已标好位置";
  const byKeys = document.activeElement?.matches(`${STAGE}:focus-visible`); // A screen reader must be told where the pin is.
  if (pin) return byKeys ? `${done}：左起 ${Math.round(pin.x * 100)}%，上起 ${Math.round(pin.y * 100)}%` : done;
  if (byKeys) return "回车放下标记，方向键移动，Shift 加方向键拉出框，再按回车去写意见";
  if (number) return `在照片上点出第 ${number} 条的位置`;
  return boxing ? "在照片上拖出一个框" : "点一下照片，标出要改的位置";
}

function draw() {
  const pin = read();
  for (const mark of all(".pin.fresh")) {
    mark.toggleAttribute("hidden", !pin || mark.closest("div")?.dataset.photo !== pin.photo);
    if (!pin) continue;
    const [x, y] = [percent(pin.x), percent(pin.y)];
    const places = [{ x, y, width: percent(pin.width), height: percent(pin.height) }, { cx: x, cy: y }, { x, y }];
    places.forEach((place, i) => Object.entries(place).forEach(([name, value]) => mark.children[i].setAttribute(name, value)));
  }
  for (const box of all(".repin")) box.hidden = !repinned()?.value;
  for (const bar of all(".light-table .pin-bar")) {
    const [status] = all("[role=status]", bar);
    if (status.textContent !== describe(pin)) status.textContent = describe(pin); // Or it would be read out again.
    all("[data-unpin]", bar)[0].hidden = !pin;
    all("[data-boxing]", bar)[0].setAttribute("aria-pressed", String(boxing));
  }
  for (const stage of all(STAGE)) {
    stage.classList.toggle("boxing", boxing);
    stage.classList.toggle("pinnable", !!pinForm() && !!document.getElementById("pin-status"));
  }
}

/** @param {number} value @param {number} [most] */
const clamp = (value, most = 1) => Math.min(most, Math.max(0, value));

/** Returns the pin between two points of the screen. @param {Element} pinned @param {{clientX: number, clientY: number}[]} points */
function between(pinned, ...points) {
  const box = pinned.getBoundingClientRect();
  const xs = points.map(({ clientX }) => clamp((clientX - box.left) / box.width));
  const ys = points.map(({ clientY }) => clamp((clientY - box.top) / box.height));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return sized({ photo: pinned.closest("div")?.dataset.photo ?? "", x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y });
}

/** Gives a box that is only a line some thickness, and keeps it on the picture. @param {Pin} pin @returns {Pin} */
function sized(pin) {
  const [width, height] = [pin.width, pin.height].map((side) => (pin.width + pin.height > 0.001 ? Math.max(side, 0.005) : 0));
  return { photo: pin.photo, x: clamp(pin.x, 1 - width), y: clamp(pin.y, 1 - height), width, height };
}

/** @param {boolean} typing */
function goToWords(typing) {
  const pin = read();
  const [pinned] = all(`${STAGE} .slide.current .pinned`);
  if (!pin || repinned()?.value) return pinForm()?.querySelector("button")?.focus();
  const box = pinned.getBoundingClientRect();
  composeAt(pinned, box.x + (pin.x + pin.width) * box.width, box.y + (pin.y + pin.height) * box.height, typing);
}

document.addEventListener("pointerdown", (event) => {
  const target = event.target instanceof Element ? event.target : null;
  const pinned = target?.closest("[data-target]") ? null : target?.closest(`${STAGE}.pinnable .pinned`);
  press = pinned && event.isPrimary && event.button === 0 ? { from: event, pinned, moved: false } : undefined;
});

document.addEventListener("pointermove", (event) => {
  if (!press) return;
  press.moved ||= Math.hypot(event.clientX - press.from.clientX, event.clientY - press.from.clientY) > SMALLEST_DRAG;
  if (press.moved && (boxing || event.pointerType === "mouse")) write(between(press.pinned, press.from, event));
});

document.addEventListener("pointerup", (event) => {
  if (!press) return;
  if (!press.moved) write(between(press.pinned, press.from));
  if (!press.moved || boxing || event.pointerType === "mouse") goToWords(event.pointerType === "mouse");
  press = undefined;
  boxing = false;
  draw();
});

document.addEventListener("pointercancel", () => (press = undefined));

/** @param {Pin} pin @param {[number, number]} arrow @param {boolean} stretch */
function nudged(pin, [dx, dy], stretch) {
  if (!stretch) return sized({ ...pin, x: pin.x + dx * STEP, y: pin.y + dy * STEP });
  return sized({ ...pin, width: clamp(pin.width + dx * STEP), height: clamp(pin.height + dy * STEP) });
}

document.addEventListener("keydown", (event) => {
  const stage = event.target;
  if (!(stage instanceof HTMLElement) || !stage.matches(`${STAGE}.pinnable`)) return;
  const [slide] = all(".slide.current", stage);
  const pin = read()?.photo === slide.dataset.photo ? read() : undefined;
  const [arrow, box] = [ARROWS[event.key], stage.getBoundingClientRect()];
  if (event.key === "Enter" && pin) goToWords(true);
  else if (event.key === "Enter") write(between(all(".pinned", slide)[0], { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 }));
  else if (event.key === "Escape") write(undefined);
  else if (arrow && pin) write(nudged(pin, arrow, event.shiftKey));
  else return;
  event.preventDefault();
});

document.addEventListener("focusin", ({ target }) => target instanceof Element && target.matches(STAGE) && draw());

/** Starts to pin a revision anew, or with none gives that up. @param {string | undefined} revision */
function repin(revision) {
  const field = repinned();
  if (!field?.form) return;
  if (field.value) write(undefined);
  field.value = "";
  forget(idOf(field.form));
  if (!revision) return;
  set(field, revision);
  all(STAGE)[0].focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  if ("boxing" in button.dataset) boxing = !boxing;
  if ("unpin" in button.dataset) write(undefined);
  if ("repin" in button.dataset) repin(button.dataset.repin);
  draw();
});

document.addEventListener("lingxi:abandon", () => read() && write(undefined));

onRender(() => {
  const pin = read();
  if (pin) showPhoto(pin.photo);
  draw();
});
