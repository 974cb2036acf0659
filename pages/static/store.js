// What the reader has entered but not sent, kept on their device for each form.

/**
 * @typedef {object} Unsent
 * @property {number} savedAt
 * @property {string} [seen] The version that the typing began from, so that a colleague's edit is still noticed.
 * @property {Record<string, string[]>} fields
 * @property {{field: string, id: string, name: string, picture: boolean}[]} files
 * @property {Pick<Unsent, "fields" | "files">} [sent] What it held when it was last sent.
 * @property {string} [nonce] The key that it was sent with, until an answer comes, so that a resend is known for one.
 */

const prefix = "lingxi/";
const life = 14 * 24 * 60 * 60 * 1000;

/** Stands in where the browser refuses storage. @type {Map<string, string>} */
const memory = new Map();

/** @param {string} formID */
const key = (formID) => `${prefix}${document.body.dataset.unsent}/${formID}`;

/** @param {HTMLFormElement} form */
export const idOf = (form) => form.getAttribute("id") ?? "";

/**
 * @param {string} formID
 * @returns {Unsent}
 */
export function load(formID) {
  let stored = memory.get(key(formID));
  attempt(() => (stored ??= localStorage.getItem(key(formID)) ?? undefined));
  return stored ? JSON.parse(stored) : { savedAt: 0, fields: {}, files: [] };
}

/**
 * @param {string} formID
 * @param {(unsent: Unsent) => void} change
 */
export function update(formID, change) {
  const unsent = { ...load(formID), savedAt: Date.now() };
  change(unsent);
  memory.set(key(formID), JSON.stringify(unsent));
  attempt(() => localStorage.setItem(key(formID), JSON.stringify(unsent)));
}

/** @param {string} formID */
export function forget(formID) {
  memory.delete(key(formID));
  attempt(() => localStorage.removeItem(key(formID)));
}

/** @param {() => void} use */
function attempt(use) {
  try {
    use();
  } catch {
    // Storage is full or switched off. What is unsent then lasts as long as the page.
  }
}

attempt(() => {
  for (const [name, stored] of Object.entries(localStorage)) {
    if (name.startsWith(prefix) && Date.now() - JSON.parse(stored).savedAt > life) localStorage.removeItem(name);
  }
});
