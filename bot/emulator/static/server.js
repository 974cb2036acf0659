import { byId } from "./dom.js";

const toast = byId("toast", HTMLElement);
let toastTimer = 0;

/**
 * @param {string} type
 * @param {string} text
 */
function showToast(type, text) {
  Object.assign(toast, { className: type, textContent: text, hidden: false });
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.hidden = true), type === "error" ? 6000 : 3000);
}

/**
 * Does something in a chat, shows the toast that comes back, and reports whether it worked.
 * @param {string} path
 * @param {FormData | object} body
 * @returns {Promise<boolean>}
 */
export async function post(path, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, { method: "POST", ...(body instanceof FormData ? { body } : json) });
    /** @type {{type: string, content: string}} */
    const answer = await response.json();
    if (answer.content) showToast(answer.type, answer.content);
    return response.ok;
  } catch {
    showToast("error", "连不上演示服务，请确认它还在运行，然后再试一次");
    return false;
  }
}
