// Shows a list's long picture as an image, which a phone can long-press to save or forward.

import { element, warn } from "./page.js";
import { draw } from "./long-picture-draw.js";

/** @param {string} address @param {string} name */
const savable = (address, name) => [
  element("a", { className: "button", href: address, download: `${name}.jpg` }, "下载图片"),
  element("img", { src: address, alt: `${name}的长图` }),
];

document.addEventListener("click", async ({ target }) => {
  const box = target instanceof HTMLButtonElement ? target.closest(".long-picture") : null;
  if (!box || box.hasAttribute("aria-busy")) return;
  /** @type {import("./long-picture-draw.js").List} */
  const list = JSON.parse(box.getAttribute("data-list") ?? "");
  box.setAttribute("aria-busy", "true");
  try {
    const addresses = await draw(list);
    box.querySelector("[aria-live]")?.replaceChildren(
      element("p", { className: "muted" }, addresses.length > 1 ? `清单较长，分成了 ${addresses.length} 张。` : "", "长按图片可以保存或转发。"),
      ...addresses.flatMap((address, i) => savable(address, i ? `${list.title} ${i + 1}` : list.title)),
    );
  } catch {
    warn("有照片没加载出来，长图没有生成。请检查网络后再点一次。");
  }
  box.removeAttribute("aria-busy");
});
