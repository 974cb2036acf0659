// The 3D viewer: which model each pane shows, its buttons and its pins. It shows pictures until a model is opened,
// and only then loads three.js. A viewer's choices live here, so they outlast the page being drawn anew after a form.

import "./unsent.js"; // It must restore the fields before the pin is drawn.
import { composeAt } from "./composer.js";
import { all, element, onRender, pointOut } from "./page.js";
import { readSpot, takesSpot, writeSpot } from "./viewer-spot.js";

/**
 * @typedef {import("./viewer-spot.js").Spot} Spot
 * @typedef {import("./viewer-stage.js").Model} Model
 * @typedef {{id: string, name: string, light: string, poster: string, up: string}} File
 * @typedef {{number: number, tone: string, target: string, spot: Spot}} Pin
 * @typedef {{label: string, files: File[], pins: Pin[]}} Pane The first is the one under review.
 * @typedef {{pane: Pane, file: File, model: Model, canvas: HTMLCanvasElement, pins: HTMLElement}} Shown
 */

const SMALLEST_DRAG = 10; // In pixels. Less is a tap by an unsteady hand.
/** @type {Record<string, number[]>} */
const SIDES = { front: [0, 0, 1], side: [1, 0, 0], back: [0, 0, -1] };

class Viewer {
  /** @type {Pane[]} */
  panes = [];
  /** The file that each pane shows, by the pane's label. @type {Map<string, File | undefined>} */
  chosen = new Map();
  /** @type {import("./viewer-stage.js").Stage | undefined} */
  stage;
  /** @type {Shown[]} */
  shown = [];
  /** Whether the upright axis is the other one than is usual for such files. */
  turned = false;
  opened = false;
  problem = "";
  frame = 0;
  arrangement = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.compared = all('[data-beside][aria-pressed="true"]', root)[0]?.dataset.beside ?? "";
  }

  /** @param {HTMLElement} root */
  mount(root) {
    if (root === this.root && this.panes.length) return;
    this.root = root;
    this.panes = JSON.parse(root.dataset.panes ?? "");
    root.onclick = ({ target }) => this.press(target instanceof Element ? (target.closest("button")?.dataset ?? {}) : {});
    this.arrange();
  }

  /** Another delivery shows the file of the same name, if it has one. @param {Pane} pane @returns {File | undefined} */
  fileOf(pane) {
    const wanted = this.chosen.get(pane.label) ?? this.chosen.get(this.panes[0].label);
    return pane.files.find((file) => file.id === wanted?.id) ?? pane.files.find((file) => file.name === wanted?.name) ?? pane.files[0];
  }

  /** @param {File} file */
  upOf = (file) => ((file.up === "z") !== this.turned ? "z" : "y");

  /** @param {DOMStringMap} button */
  press({ open, beside, file, side, turn, scale, clear, words }) {
    if (side) this.stage?.face(SIDES[side]);
    if (scale) this.stage?.zoom(Number(scale));
    if (turn) this.turned = !this.turned;
    if (clear) writeSpot(undefined);
    if (words) pointOut(document.getElementById(words));
    if (beside) this.compared = beside === this.compared ? "" : beside;
    if (file) this.chosen = new Map([[this.panes[0].label, this.panes[0].files.find((one) => one.id === file)]]);
    this.opened ||= !!(open || beside);
    if (open || beside || file) this.arrange();
    else this.redraw();
  }

  /** Shows a pin in the view that it was placed in. @param {Pane} pane @param {Spot} spot */
  async goTo(pane, spot) {
    const file = pane.files.find((one) => one.id === spot.model);
    this.chosen = new Map([[pane.label, file], [this.panes[0].label, file]]);
    if (pane !== this.panes[0]) this.compared = pane.label;
    this.turned = spot.up !== file?.up;
    this.opened = true;
    this.root.scrollIntoView({ block: "start" });
    await this.arrange();
    const model = this.shown.find((one) => one.pane === pane)?.model;
    if (model) this.stage?.restore(model.stand(spot.up), spot);
    this.redraw();
  }

  async arrange() {
    const latest = ++this.arrangement;
    const figures = all(".viewer-pane", this.root);
    figures.forEach((figure, i) => {
      const file = this.fileOf(this.panes[i]);
      figure.hidden = i > 0 && this.panes[i].label !== this.compared;
      const poster = figure.querySelector("img");
      if (file && poster && poster.getAttribute("src") !== file.poster) Object.assign(poster, { srcset: "", src: file.poster });
    });
    for (const button of all("[data-beside]", this.root)) button.setAttribute("aria-pressed", String(button.dataset.beside === this.compared));
    for (const button of all("[data-file]", this.root)) button.setAttribute("aria-current", String(button.dataset.file === this.fileOf(this.panes[0])?.id));
    this.shown = [];
    this.problem = "";
    this.root.setAttribute("aria-busy", String(this.opened));
    this.describe();
    const shown = this.opened ? await this.load(figures) : [];
    if (latest !== this.arrangement) return;
    this.shown = shown;
    this.opened = shown.length > 0;
    for (const old of all("canvas, .viewer-pins", this.root)) old.remove();
    for (const { pane, canvas, pins } of shown) figures[this.panes.indexOf(pane)].append(canvas, pins);
    this.stage?.attach(shown.map(({ canvas }) => canvas), () => this.redraw());
    this.root.classList.toggle("opened", this.opened);
    this.draw();
    this.root.removeAttribute("aria-busy");
  }

  /** @param {HTMLElement[]} figures @returns {Promise<Shown[]>} */
  async load(figures) {
    if (!this.stage && !hasWebGL()) {
      this.problem = "这台设备不能显示 3D，只能看图片。要转动模型，请换一个浏览器，或用电脑打开。";
      return [];
    }
    try {
      const { Stage, load } = await import("./viewer-stage.js");
      this.stage ??= new Stage();
      const panes = this.panes.filter((pane, i) => !figures[i].hidden && pane.files.length > 0);
      return await Promise.all(panes.map(async (pane) => {
        const file = this.fileOf(pane) ?? pane.files[0];
        return this.listen({ pane, file, model: await load(file.light), canvas: newCanvas(pane), pins: element("div", { className: "viewer-pins" }) });
      }));
    } catch {
      this.problem = "模型没有加载出来。请检查网络，刷新后再试。";
      return [];
    }
  }

  /** @param {Shown} shown */
  listen(shown) {
    const { canvas } = shown;
    /** @type {PointerEvent | undefined} */
    let press;
    canvas.addEventListener("pointerdown", (event) => (press = event.isPrimary && event.button === 0 ? event : undefined));
    canvas.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > SMALLEST_DRAG) press = undefined;
    });
    canvas.addEventListener("pointerup", ({ pointerType }) => {
      const box = canvas.getBoundingClientRect();
      const placed = press && this.place(shown, (press.clientX - box.left) / box.width, (press.clientY - box.top) / box.height);
      if (press && placed) composeAt(canvas, press.clientX, press.clientY, pointerType === "mouse");
      press = undefined;
    });
    canvas.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !this.place(shown, 0.5, 0.5)) return;
      event.preventDefault();
      const box = canvas.getBoundingClientRect();
      composeAt(canvas, box.x + box.width / 2, box.y + box.height / 2, true);
    });
    return shown;
  }

  get pinnable() {
    return "pinnable" in this.root.dataset && takesSpot();
  }

  /** @param {Shown} shown @param {number} x @param {number} y */
  place({ pane, file, model, canvas }, x, y) {
    const up = this.upOf(file);
    const view = pane === this.panes[0] && this.pinnable ? this.stage?.pick(model.stand(up), canvas, x, y) : undefined;
    if (view) writeSpot({ model: file.id, up, ...view });
    return !!view;
  }

  redraw() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  draw() {
    const fresh = this.pinnable ? readSpot() : undefined;
    for (const { pane, file, model, canvas, pins } of this.shown) {
      this.stage?.paint(model.stand(this.upOf(file)), canvas);
      const own = fresh && pane === this.panes[0] ? [{ number: 0, tone: "fresh", target: "", spot: fresh }] : [];
      const onFile = [...pane.pins, ...own].filter(({ spot }) => spot.model === file.id);
      pins.replaceChildren(...onFile.flatMap((pin) => {
        const place = this.stage?.locate(model, pin.spot);
        return place?.inSight ? [pinButton(pin, place)] : [];
      }));
    }
    this.describe();
  }

  describe() {
    const placed = this.pinnable && !!readSpot();
    let words = "";
    if (this.shown.length) words = this.pinnable ? "拖动转，双指缩放；点一下表面，标出要改的位置" : "拖动转，双指缩放";
    else if (this.opened) words = "正在加载模型…";
    if (placed) words = "已在模型上标了一处，请写下意见";
    const [status] = all("[role=status]", this.root);
    if (status.textContent !== (this.problem || words)) status.textContent = this.problem || words; // Or it would be read out again.
    all("[data-clear]", this.root)[0].hidden = !placed;
  }
}

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return !!context;
}

/** @param {Pane} pane */
const newCanvas = (pane) => element("canvas", { tabIndex: 0, role: "img", ariaLabel: `${pane.label}的 3D 模型。方向键平移，回车标出正中的位置` });

/** @param {Pin} pin @param {{x: number, y: number, behind: boolean}} place */
function pinButton({ number, tone, target }, { x, y, behind }) {
  const mark = element("span", { className: `pin-number ${tone}` }, number ? String(number) : "＋");
  const pin = number ? element("button", { type: "button", ariaLabel: `第 ${number} 条意见` }, mark) : element("span", {}, mark);
  pin.classList.toggle("behind", behind);
  pin.dataset.words = target;
  Object.assign(pin.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return pin;
}

/** @type {Map<string, Viewer>} */
const known = new Map();
/** @type {Viewer[]} */
let viewers = [];

onRender(() => {
  viewers = all(".viewer").map((root, i) => {
    const key = `${i} ${root.dataset.first}`;
    const viewer = known.get(key) ?? new Viewer(root);
    known.set(key, viewer);
    viewer.mount(root);
    return viewer;
  });
});

document.addEventListener("click", ({ target }) => {
  const wanted = target instanceof Element ? target.closest("[data-spot]")?.getAttribute("data-spot") : null;
  for (const viewer of wanted ? viewers : []) {
    for (const pane of viewer.panes) {
      const pin = pane.pins.find((one) => one.target === wanted);
      if (pin) return viewer.goTo(pane, pin.spot);
    }
  }
});

const redrawAll = () => viewers.forEach((viewer) => viewer.redraw());

addEventListener("resize", redrawAll);
document.addEventListener("toggle", redrawAll, true);
document.addEventListener("input", ({ target }) => target instanceof Element && target.matches('[name="pin_model"]') && redrawAll());
