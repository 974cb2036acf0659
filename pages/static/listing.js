// Conveniences of a list: its filters apply as they are chosen, and its selection is counted.

import "./main.js"; // It must restore a selection before that is counted.
import { onRender } from "./page.js";

const ticks = () => [...document.querySelectorAll(".idea-tick input")].filter((tick) => tick instanceof HTMLInputElement);

function count() {
  const chosen = ticks().filter((tick) => tick.checked).length;
  document.getElementById("selected-count")?.replaceChildren(` ${chosen} 条`);
  document.getElementById("select-all")?.replaceChildren(chosen === ticks().length ? "取消全选" : "全选本页");
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.closest(".search-bar")) target.form?.submit();
  count();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || target.id !== "select-all") return;
  const all = ticks();
  const checked = all.some((tick) => !tick.checked);
  for (const tick of all) tick.checked = checked;
  all[0]?.dispatchEvent(new Event("input", { bubbles: true }));
  count();
});

onRender(count);
