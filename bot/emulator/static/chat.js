import { aim, quote } from "./composer.js";
import { byId, make, sync } from "./dom.js";
import { drawMessage, excerpt } from "./message.js";
import { showPagesTo } from "./page.js";
import { post } from "./server.js";

/** @typedef {{id: string, name: string, unread: number}} Tab */
/** @typedef {Tab & {group: boolean, messages: import("./message.js").Message[]}} Chat */
/**
 * @typedef {object} State
 * @property {string} version
 * @property {string} me
 * @property {string} bot
 * @property {boolean} connected
 * @property {Tab[]} accounts
 * @property {Chat[]} chats
 * @property {string[]} suggestions
 */

const scroller = byId("scroller", HTMLElement);
const who = byId("who", HTMLDetailsElement);
let chatId = "";
let poll = new AbortController();

/** @param {State} state */
function draw(state) {
  const chat = state.chats.find(({ id }) => id === chatId) ?? state.chats.find(({ group }) => !group);
  if (!chat) return;
  const path = `/chat/${state.me}/${chat.id}`;
  drawTabs("accounts", state.accounts, state.me, async (id) => {
    who.open = false;
    await fetch(`/?as=${encodeURIComponent(id)}`).catch(() => {}); // The status line says when the demo is away.
    chatId = "";
    refresh();
  });
  drawTabs("chats", state.chats, chat.id, (id) => {
    chatId = id;
    refresh();
  });
  say("me", state.accounts.find(({ id }) => id === state.me)?.name ?? "");
  showPagesTo(state.me);
  drawMessages(chat, path);
  aim(path, chat.group ? `@${state.bot}` : "", state.suggestions);
  say("status", state.connected ? "" : `${state.bot} 还没有连上，消息会在连上后送达`);
  const hint = chat.group ? `在群里 @${state.bot}，它才会回应。` : `给 ${state.bot} 发几张产品照片，或点下面的一句话试试。`;
  say("empty", chat.messages.length ? "" : hint);
  if (chat.unread && !document.hidden) void post(`${path}/read`, {});
}

/**
 * @param {string} id
 * @param {Tab[]} tabs
 * @param {string} currentId
 * @param {(id: string) => unknown} choose
 */
function drawTabs(id, tabs, currentId, choose) {
  const items = tabs.map((tab) => ({ id: tab.id, name: tab.name, unread: tab.unread, current: tab.id === currentId }));
  sync(byId(id, HTMLElement), items, (tab) => {
    const button = make("button", { value: tab.id, ariaPressed: String(tab.current) }, tab.name);
    button.onclick = () => choose(tab.id);
    if (tab.unread && !tab.current) button.append(make("b", { title: "未读消息" }, String(tab.unread)));
    return button;
  });
}

/**
 * @param {Chat} chat
 * @param {string} path
 */
function drawMessages(chat, path) {
  const excerpts = new Map(chat.messages.map((message) => [message.id, excerpt(message)]));
  const items = chat.messages.map((message) => ({ message, path, quoted: excerpts.get(message.quote) ?? "" }));
  sync(byId("messages", HTMLElement), items, ({ message, quoted }) =>
    drawMessage(message, quoted, {
      press: (value, form) => post(`${path}/press`, { message: message.id, value, form }),
      quote: () => quote({ id: message.id, excerpt: excerpt(message) }),
    }),
  );
}

/**
 * @param {string} id
 * @param {string} text Empty hides the element.
 */
function say(id, text) {
  Object.assign(byId(id, HTMLElement), { textContent: text, hidden: !text });
}

/**
 * Draws each new state until the signal says to stop. The server holds a request open until there is one.
 * @param {AbortSignal} signal
 */
async function follow(signal) {
  let have = "";
  while (!signal.aborted) {
    try {
      /** @type {State} */
      const state = await (await fetch(`/chat/state?have=${have}`, { signal })).json();
      have = state.version;
      draw(state);
    } catch {
      if (signal.aborted) return;
      have = "";
      showPagesTo("");
      say("status", "连不上演示服务，正在重试…");
      await new Promise((resolve) => window.setTimeout(resolve, 1000));
    }
  }
}

function restart() {
  poll.abort();
  poll = new AbortController();
  void follow(poll.signal);
}

function refresh() {
  scroller.scrollTop = 0;
  restart();
}

document.addEventListener("click", ({ target }) => target instanceof Node && !who.contains(target) && (who.open = false));

// Coming back to the tab reads what arrived meanwhile, and picks up an account chosen in another tab.
document.addEventListener("visibilitychange", restart);
restart();
