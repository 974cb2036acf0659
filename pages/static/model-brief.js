import "./copy.js";
import "./long-picture.js";
import "./pinning.js";

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("[data-print]")) print();
});
