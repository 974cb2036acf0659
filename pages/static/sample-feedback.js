import "./copy.js";
import "./pinning.js";
import "./long-picture.js";
import { inTurn, visit } from "./steps.js";

// A tap on a pin takes its revision in hand.
document.addEventListener("click", ({ target }) => {
  const revision = target instanceof Element ? target.closest(".pane .pin")?.getAttribute("data-target") : null;
  if (!revision) return;
  const address = new URL(location.href);
  address.searchParams.set("revision", revision);
  address.hash = "in-hand";
  inTurn(() => visit(address.href));
});

// A round's photos are saved as soon as all have arrived, so that they can be pinned with no further step.
document.addEventListener("lingxi:files", ({ target }) => {
  const form = target instanceof Element ? target.closest(".send-at-once form") : null;
  if (!(form instanceof HTMLFormElement) || form.querySelector(".problem, .uploads li:not([data-id])")) return;
  if (form.querySelector(".uploads li")) form.requestSubmit?.();
});
