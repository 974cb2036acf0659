// Opens the picture behind a link with data-zoom full screen. A tap enlarges it around that spot, and fingers may pinch.

import { element } from "./page.js";

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[data-zoom]") : null;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !window.HTMLDialogElement) return;
  event.preventDefault();
  const picture = element("img", { src: link.href, alt: link.querySelector("img")?.alt ?? "" });
  const stage = element("div", { className: "stage", tabIndex: 0, role: "group", ariaLabel: "大图" }, picture);
  /**
   * @param {number} x
   * @param {number} y
   */
  const toggle = (x, y) => {
    enlarge.textContent = stage.classList.toggle("enlarged") ? "缩小" : "放大";
    stage.scrollTo(x * picture.width - stage.clientWidth / 2, y * picture.height - stage.clientHeight / 2);
  };
  const enlarge = element("button", { onclick: () => toggle(0.5, 0.5) }, "放大");
  const close = element("button", { onclick: () => dialog.close() }, "关闭");
  const dialog = element("dialog", { className: "zoom", ariaLabel: "查看大图" }, element("div", { className: "actions" }, enlarge, close), stage);
  picture.onclick = ({ offsetX, offsetY }) => toggle(offsetX / picture.width, offsetY / picture.height);
  // A long screenshot is read by scrolling.
  picture.onload = () => stage.classList.toggle("long", picture.naturalHeight > 3 * picture.naturalWidth);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
});
