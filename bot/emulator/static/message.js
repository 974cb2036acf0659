import { make } from "./dom.js";
import { drawInput, filledIn } from "./form.js";

/**
 * @typedef {object} Block
 * @property {"text" | "pictures" | "file" | "button" | "row" | "column" | "form" | "input"} kind
 * @property {string} [text]
 * @property {string} [style]
 * @property {string[]} [keys]
 * @property {string} [url]
 * @property {object} [value]
 * @property {number} [weight]
 * @property {Block[]} [children]
 * @property {string} [name]
 * @property {string} [filled]
 * @property {string} [placeholder]
 * @property {boolean} [required]
 * @property {{value: string, label: string}[]} [options]
 * @property {boolean} [submit]
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} quote The id of the message that this one answers.
 * @property {number} time
 * @property {string} sender
 * @property {"mine" | "bot" | "other"} side
 * @property {boolean} card
 * @property {{title?: string, tone?: string, blocks?: Block[]}} body
 */

/**
 * @typedef {object} Actions
 * @property {(value: object, form?: Record<string, string>) => Promise<unknown>} press
 * @property {() => void} quote
 */

const newTab = { target: "_blank", rel: "noopener" };
const clock = new Intl.DateTimeFormat("zh-CN", { hour: "2-digit", minute: "2-digit" });

/**
 * One line that stands for a message where it is quoted.
 * @param {Message} message
 */
export function excerpt({ sender, body }) {
  const first = body.blocks?.[0];
  return `${sender}：${body.title ?? (first?.kind === "pictures" ? "[图片]" : (first?.text ?? "[卡片]"))}`;
}

/**
 * @param {Message} message
 * @param {string} quoted The excerpt of the message that it answers, if any.
 * @param {Actions} actions
 */
export function drawMessage(message, quoted, actions) {
  const { title, tone = "", blocks = [] } = message.body;
  const bubble = make("div", { className: message.card ? `card ${tone}` : "bubble" });
  if (title) bubble.append(make("h3", {}, title));
  bubble.append(make("div", { className: "blocks" }, ...blocks.map((b) => drawBlock(b, message.id, actions))));
  return make(
    "article",
    { className: message.side, id: message.id },
    make("span", { className: "avatar", ariaHidden: "true" }, [...message.sender][0] ?? ""),
    make(
      "div",
      { className: "content" },
      make(
        "div",
        { className: "byline" },
        `${message.sender} ${clock.format(message.time)}`,
        make("button", { onclick: actions.quote }, "引用"),
      ),
      quoted ? make("blockquote", {}, quoted) : "",
      bubble,
    ),
  );
}

/**
 * @param {Block} block
 * @param {string} messageId
 * @param {Actions} actions
 * @returns {HTMLElement}
 */
function drawBlock(block, messageId, actions) {
  const { kind, text = "", style = "", keys = [], children = [] } = block;
  const className = `${kind} ${style}`;
  const files = keys.map((key) => `/chat/files/${messageId}/${key}`);
  switch (kind) {
    case "text":
      return make("p", { className }, ...linked(text));
    case "pictures":
      return make("div", { className }, ...files.map((address) => drawPicture(address, text)));
    case "file":
      return make("a", { className, href: files[0] ?? "", download: text }, make("b", {}, "文件"), text);
    case "button":
      if (block.url) return make("a", { className, href: block.url, ...newTab }, text);
      return drawButton(className, block, actions);
    case "input":
      return drawInput(block);
    case "form":
      return make(
        "form",
        { className, onsubmit: (event) => event.preventDefault() },
        ...children.map((child) => drawBlock(child, messageId, actions)),
      );
    default: {
      const box = make("div", { className }, ...children.map((child) => drawBlock(child, messageId, actions)));
      if (block.weight) box.style.flex = `${block.weight} 1 0`;
      return box;
    }
  }
}

/**
 * @param {string} className
 * @param {Block} block
 * @param {Actions} actions
 */
function drawButton(className, { text = "", value = {}, submit }, actions) {
  const button = make("button", { className, type: submit ? "submit" : "button" }, text);
  button.onclick = async (event) => {
    event.preventDefault();
    const form = submit ? button.form : null;
    if (form && !form.reportValidity()) return;
    button.disabled = true;
    await actions.press(value, form ? filledIn(form) : undefined);
    button.disabled = false;
  };
  return button;
}

/**
 * A picture, or a labelled tile when the browser cannot show its format, as with HEIC.
 * @param {string} address
 * @param {string} format
 */
function drawPicture(address, format) {
  const image = make("img", { src: address, alt: "图片" });
  const label = make("b", {}, `${format.toUpperCase()} 图片`);
  image.onerror = () => image.replaceWith(make("span", { className: "tile" }, label, "浏览器无法预览"));
  return make("a", { href: address, ...newTab }, image);
}

/** @param {string} text */
function linked(text) {
  return text
    .split(/(https?:\/\/[!#-;=?-~]+)/)
    .map((part, index) => (index % 2 ? make("a", { href: part, ...newTab }, part) : part));
}
