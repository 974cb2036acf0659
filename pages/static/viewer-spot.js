// The pin that is being placed on a model. It lives in a form's hidden fields, so it is kept and sent like anything typed.

/** @typedef {{model: string, up: string, at: number[], eye: number[], target: number[]}} Spot */

const NAMES = /** @type {const} */ (["model", "up", "at", "eye", "target"]);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement | null} */ (document.querySelector(`[name="pin_${name}"]`));

export const takesSpot = () => !!field("model")?.matches(":enabled");

/** @returns {Spot | undefined} */
export function readSpot() {
  const [model, up, ...points] = NAMES.map((name) => field(name)?.value ?? "");
  const [at, eye, target] = points.map((point) => point.split(",").map(Number));
  return model ? { model, up, at, eye, target } : undefined;
}

/** @param {Spot | undefined} spot */
export function writeSpot(spot) {
  // A remark has one pin, on a picture or on a model.
  if (spot && field("photo")?.value) /** @type {HTMLElement | null} */ (document.querySelector("[data-unpin]"))?.click();
  for (const name of NAMES) {
    const input = field(name);
    if (input) input.value = String(spot?.[name] ?? "");
    input?.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

document.addEventListener("input", ({ target }) => {
  if (target === field("photo") && field("photo")?.value && readSpot()) writeSpot(undefined);
});

document.addEventListener("lingxi:abandon", () => readSpot() && writeSpot(undefined));
