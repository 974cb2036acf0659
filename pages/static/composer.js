// Has the sheet for a remark's words rise from the pin that was just placed, and keeps it beside the pin.
// When the sheet is closed with nothing written, it sends "lingxi:abandon", and the pin goes.

import { all, onRender } from "./page.js";

const MARGIN = 12;
const FROM_PIN = 22;

/** Where the pin is, as fractions of what it is on. @type {{on: Element, x: number, y: number} | undefined} */
let anchor;

const findSheet = () => all(".composer > .sheet")[0];

/**
 * @param {Element} on The picture or the canvas.
 * @param {number} x
 * @param {number} y A point of the screen.
 * @param {boolean} typing Whether to put the caret in the words. A phone's keyboard would cover the pin before it was checked.
 */
export function composeAt(on, x, y, typing) {
  const sheet = findSheet();
  if (!sheet) return;
  const box = on.getBoundingClientRect();
  anchor = { on, x: (x - box.x) / box.width, y: (y - box.y) / box.height };
  sheet.setAttribute("open", "");
  place();
  all(".sheet-body", sheet)[0].scrollIntoView({ block: "nearest" });
  if (typing) sheet.querySelector("textarea")?.focus({ preventScroll: true });
}

/** Puts the sheet under the pin on a phone, and beside it on a desk. */
function place() {
  const sheet = findSheet();
  sheet?.classList.toggle("anchored", !!anchor);
  if (!sheet || !anchor) return;
  const [body] = all(".sheet-body", sheet);
  const box = anchor.on.getBoundingClientRect();
  const pin = { x: box.x + anchor.x * box.width, y: box.y + anchor.y * box.height };
  const beside = pin.x + FROM_PIN + body.offsetWidth + MARGIN < innerWidth;
  const left = beside ? pin.x + FROM_PIN : Math.max(MARGIN, Math.min(pin.x - body.offsetWidth / 2, innerWidth - body.offsetWidth - MARGIN));
  const top = beside ? Math.max(MARGIN, Math.min(pin.y - 2 * FROM_PIN, innerHeight - body.offsetHeight - MARGIN)) : pin.y + FROM_PIN;
  sheet.classList.toggle("beside", beside);
  const lengths = { left: left + scrollX, top: top + scrollY, "pin-x": pin.x - left, "pin-y": pin.y - top };
  for (const [name, length] of Object.entries(lengths)) body.style.setProperty(`--${name}`, `${length}px`);
}

document.addEventListener("lingxi:dismiss", ({ target }) => {
  if (target !== findSheet()) return;
  anchor = undefined;
  place();
  if (!findSheet().querySelector("textarea")?.value) document.dispatchEvent(new Event("lingxi:abandon"));
});

document.addEventListener("scroll", () => anchor?.on.isConnected && place(), { capture: true, passive: true });
addEventListener("resize", () => anchor?.on.isConnected && place());
onRender(() => {
  if (!anchor?.on.isConnected) anchor = undefined;
});
