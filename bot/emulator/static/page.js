// On a wide screen, the studio's pages open beside the chat.

import { byId } from "./dom.js";

const frame = byId("page", HTMLIFrameElement);
const wide = matchMedia("(min-width: 900px)");
const firstPage = "/chat/pages/first";
let shownTo = "";

/**
 * Starts again from the first page for another account, and when the demo has come back.
 * @param {string} account Empty while the demo is away.
 */
export function showPagesTo(account) {
  if (account && account !== shownTo && wide.matches) frame.src = firstPage;
  shownTo = account;
}

wide.addEventListener("change", () => wide.matches && !frame.src && (frame.src = firstPage));

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const ours = link?.id === "guest" || (link?.hostname === location.hostname && link.origin !== location.origin);
  if (!link || !ours || !wide.matches || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  frame.src = link.href;
});
