// Opens a pinned picture full screen with its pins. A tap enlarges it around that spot.

import { element } from "./page.js";

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a.pinned-link") : null;
  const pinned = link?.firstElementChild?.cloneNode(true);
  if (!(link instanceof HTMLAnchorElement) || !(pinned instanceof HTMLElement) || !window.HTMLDialogElement) return;
  event.preventDefault();
  pinned.querySelector("img")?.removeAttribute("srcset");
  pinned.querySelector("img")?.setAttribute("src", link.href);
  const stage = element("div", { className: "stage", tabIndex: 0, role: "group", ariaLabel: "大图" }, pinned);
  /** @param {number} x @param {number} y */
  const toggle = (x, y) => {
    enlarge.textContent = stage.classList.toggle("enlarged") ? "缩小" : "放大";
    stage.scrollTo(x * pinned.offsetWidth - stage.clientWidth / 2, y * pinned.offsetHeight - stage.clientHeight / 2);
  };
  const enlarge = element("button", { onclick: () => toggle(0.5, 0.5) }, "放大");
  const close = element("button", { onclick: () => dialog.close() }, "关闭");
  const dialog = element("dialog", { className: "zoom", ariaLabel: "查看标注" }, stage, element("div", { className: "actions" }, enlarge, close));
  pinned.onclick = ({ clientX, clientY }) => {
    const box = pinned.getBoundingClientRect();
    toggle((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  };
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
});
