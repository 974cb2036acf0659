// The library's selection: it is counted, and it outlasts a search or a turn of the page.

import "./main.js"; // It must restore a selection before that is counted.
import { element, onRender } from "./page.js";
import { load } from "./store.js";

const FORM = "selection";

/** @param {string} within */
const ticks = (within) => [...document.querySelectorAll(`${within} [name="inspirations"]`)].filter((tick) => tick instanceof HTMLInputElement);

function count() {
  const chosen = ticks(`#${FORM}`).filter((tick) => tick.checked).length;
  const elsewhere = ticks("#selected-elsewhere").filter((tick) => tick.checked).length;
  document.getElementById("selected-count")?.replaceChildren(`已选 ${chosen} 条`, elsewhere ? `，${elsewhere} 条不在本页` : "");
}

/** Gives the form a hidden tick for each inspiration that was chosen on another page. */
function carryOver() {
  const here = ticks(".idea-grid").map(({ value }) => value);
  const elsewhere = (load(FORM).fields.inspirations ?? []).filter((value) => !here.includes(value));
  document.getElementById("selected-elsewhere")?.replaceChildren(
    ...elsewhere.map((value) => element("input", { type: "checkbox", name: "inspirations", value, checked: true })),
  );
  count();
}

/** @param {HTMLInputElement[]} some @param {boolean} checked */
function setAll(some, checked) {
  for (const tick of some) tick.checked = checked;
  some[0]?.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const id = target instanceof Element ? target.closest("button")?.id : "";
  if (id === "select-all") setAll(ticks(".idea-grid"), true);
  if (id === "select-none") setAll(ticks(`#${FORM}`), false);
});

document.addEventListener("input", count);
onRender(carryOver);
