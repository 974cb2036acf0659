import "./pinning.js";
import "./pinned-zoom.js";

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("[data-print]")) print();
});
