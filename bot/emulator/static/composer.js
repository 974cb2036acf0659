import { byId, make, sync } from "./dom.js";
import { post } from "./server.js";

const form = byId("composer", HTMLFormElement);
const text = byId("text", HTMLTextAreaElement);
const picker = byId("files", HTMLInputElement);
const send = byId("send", HTMLButtonElement);

/** @type {File[]} */
let files = [];
/** @type {{id: string, excerpt: string} | null} */
let quoted = null;
let chatPath = "";
let mention = "";

/**
 * Points the composer at a chat. What was typed stays.
 * @param {string} path
 * @param {string} botMention What a message must hold to reach the bot; empty in a direct chat.
 * @param {string[]} suggestions
 */
export function aim(path, botMention, suggestions) {
  if (path !== chatPath) quote(null);
  chatPath = path;
  mention = botMention;
  text.placeholder = mention ? `${mention} 后它才会回应` : "说点什么，或发几张照片";
  sync(byId("suggestions", HTMLElement), mention ? [mention, ...suggestions] : suggestions, (phrase) =>
    make("button", { type: "button", onclick: () => suggest(phrase) }, phrase),
  );
}

/** @param {{id: string, excerpt: string} | null} message */
export function quote(message) {
  quoted = message;
  drawPending();
  if (message) text.focus();
}

/** @param {string} phrase */
function suggest(phrase) {
  const words = phrase === mention ? text.value.replace(mention, "").trimStart() : phrase;
  text.value = mention ? `${mention} ${words}` : words;
  text.focus();
}

/** @param {File[]} chosen */
function setFiles(chosen) {
  files = chosen;
  drawPending();
}

function drawPending() {
  /** @type {(label: string, remove: () => void) => HTMLElement} */
  const chip = (label, remove) =>
    make("button", { type: "button", ariaLabel: `移除 ${label}`, onclick: remove }, make("span", {}, label), "×");
  byId("pending", HTMLElement).replaceChildren(
    ...(quoted ? [chip(`引用 ${quoted.excerpt}`, () => quote(null))] : []),
    ...files.map((file) => chip(file.name, () => setFiles(files.filter((other) => other !== file)))),
  );
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (send.disabled) return;
  const sent = { text: text.value, files };
  const body = new FormData();
  body.set("text", sent.text);
  body.set("quote", quoted?.id ?? "");
  for (const file of files) body.append("file", file);
  send.disabled = true;
  if (await post(`${chatPath}/say`, body)) {
    // Whatever was added while this was on its way stays for the next message.
    if (text.value.startsWith(sent.text)) text.value = text.value.slice(sent.text.length);
    quoted = null;
    setFiles(files.filter((file) => !sent.files.includes(file)));
    byId("scroller", HTMLElement).scrollTop = 0;
  }
  send.disabled = false;
});

byId("voice", HTMLElement).addEventListener("click", async () => {
  const words = text.value;
  if (!(await post(`${chatPath}/voice`, { text: words, quote: quoted?.id ?? "" }))) return;
  if (text.value.startsWith(words)) text.value = text.value.slice(words.length);
  quote(null);
});

text.addEventListener("keydown", (event) => {
  // While an input method is composing, Enter chooses a word. Safari tells that only by the key code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  form.requestSubmit();
});
text.addEventListener("paste", (event) => setFiles([...files, ...Array.from(event.clipboardData?.files ?? [])]));
byId("attach", HTMLElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  setFiles([...files, ...Array.from(picker.files ?? [])]);
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  setFiles([...files, ...Array.from(event.dataTransfer?.files ?? [])]);
});
