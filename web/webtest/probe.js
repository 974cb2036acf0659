// Runs inside the page under test, and finds things as a person would: by what they are called.

function idle() {
  const rising = [...document.querySelectorAll(".sheet-body")].some((sheet) => sheet.getAnimations().length);
  return document.readyState === "complete" && !document.documentElement.classList.contains("busy") && !rising;
}

/** @param {string} text */
function shows(text) {
  return idle() && document.body.innerText.replace(/\s+/g, " ").includes(text.replace(/\s+/g, " "));
}

/**
 * Returns the visible element with just that name, or else the first whose name holds it.
 * @param {string} kinds
 * @param {string} name
 * @param {string[] | null} within
 */
function named(kinds, name, within) {
  const onTop = document.querySelector("dialog[open]") ?? document.querySelector(".sheet[open]:not(.anchored) > .sheet-body");
  const scopes = within ? [...document.querySelectorAll(within.join(" "))] : [onTop ?? document];
  const visible = scopes.flatMap((scope) => [...scope.querySelectorAll(kinds)]).filter((one) => one.checkVisibility());
  /** @param {Element} one */
  const nameOf = (one) =>
    (one.ariaLabel ?? (one.matches(".field") ? one.firstElementChild : one)?.textContent?.trim()) || one.querySelector("img")?.alt || "";
  return idle() ? (visible.find((one) => nameOf(one) === name) ?? visible.find((one) => nameOf(one).includes(name))) : undefined;
}

/**
 * @param {string} name
 * @param {string[] | null} within
 */
function pointAt(name, within) {
  const target = named("button:enabled, a, summary, label:not(.field)", name, within);
  if (!target) return null;
  target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  if (hit?.closest(".toast")) hit.closest(".toast")?.remove();
  return target.contains(hit) ? [x, y] : null;
}

/**
 * @param {string} label
 * @param {string[] | null} within
 */
function field(label, within) {
  const found = named("label, [aria-label]:is(input, textarea, select)", label, within);
  return /** @type {HTMLInputElement | HTMLSelectElement | undefined} */ (found instanceof HTMLLabelElement ? found.control : found);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string[] | null} within
 */
function fill(label, value, within) {
  const control = field(label, within);
  if (!control) return false;
  control.value = control instanceof HTMLSelectElement ? ([...control.options].find((o) => o.text.includes(value))?.value ?? value) : value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/**
 * @param {string} label
 * @param {string[] | null} within
 */
function mark(label, within) {
  document.querySelector("[data-probe]")?.removeAttribute("data-probe");
  return field(label, within)?.toggleAttribute("data-probe", true);
}

/** Lists what breaks the rules that every page keeps. */
async function flaws() {
  const found = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) found.push(`the page is ${page.scrollWidth} px wide in a window of ${page.clientWidth}`);
  for (const control of document.querySelectorAll("button, a[href], summary, input, select, textarea")) {
    const inSentence = control.matches("a") && getComputedStyle(control).display === "inline" && control.closest("p, dd");
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (control.checkVisibility() && !inSentence && !control.closest(".unseen") && Math.min(width, height) < 43.5) {
      found.push(`a target is ${Math.round(width)}×${Math.round(height)} px: ${control.outerHTML.slice(0, 120)}`);
    }
  }
  for (const picture of [...document.images].filter((one) => one.src && one.checkVisibility())) {
    picture.loading = "eager";
    await picture.decode().catch(() => picture.isConnected && found.push(`a picture does not load: ${picture.src}`));
  }
  return found;
}

/** Returns the compressed size of the page's HTML, styles and scripts. three.js comes only with a model, and counts with that. */
async function weight() {
  const files = performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => /(?<!three)\.(css|js)$/.test(name));
  const texts = [document.documentElement.outerHTML, ...(await Promise.all([...new Set(files)].map(async (name) => (await fetch(name)).text())))];
  const packed = texts.map((text) => new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob());
  return (await Promise.all(packed)).reduce((sum, { size }) => sum + size, 0);
}
