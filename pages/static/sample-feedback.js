import "./copy.js";
import "./pinning.js";
import "./long-picture.js";

// A round's photos are saved as soon as all have arrived, so that they can be pinned with no further step.
document.addEventListener("lingxi:files", ({ target }) => {
  const form = target instanceof Element ? target.closest(".send-at-once form") : null;
  if (!(form instanceof HTMLFormElement) || form.querySelector(".problem, .uploads li:not([data-id])")) return;
  if (form.querySelector(".uploads li")) form.requestSubmit?.();
});
