import { make } from "./dom.js";

/**
 * One input of a card's form, with its label if it has one.
 * @param {import("./message.js").Block} block
 */
export function drawInput(block) {
  const control = drawControl(block);
  control.name = block.name ?? "";
  control.required = block.required ?? false;
  control.value = block.filled ?? "";
  if (!block.text) control.ariaLabel = block.placeholder ?? "";
  return make("label", { className: "input" }, block.text ?? "", control);
}

/** @param {import("./message.js").Block} block */
function drawControl({ style, placeholder = "", options = [] }) {
  switch (style) {
    case "select": {
      const choices = [{ value: "", label: placeholder }, ...options];
      return make("select", {}, ...choices.map(({ value, label }) => make("option", { value }, label)));
    }
    case "date":
      return make("input", { type: "date" });
    case "paragraph":
      return make("textarea", { placeholder, maxLength: 1000, rows: 3 });
    default:
      return make("input", { placeholder, maxLength: 1000 });
  }
}

/**
 * What a form holds, by the name of each input.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function filledIn(form) {
  /** @type {Record<string, string>} */
  const values = {};
  new FormData(form).forEach((value, name) => (values[name] = String(value)));
  return values;
}
