// Draws a list of revisions as a long picture (长图). It is drawn here because the phone already has the Chinese fonts.

/**
 * @typedef {{x: number, y: number, width?: number, height?: number}} Spot
 * @typedef {{number: number, blocking: boolean, heading: string, lines: string[], pin?: Spot}} Item
 * @typedef {{photos: string[], items: Item[]}} Group The items' pins are on its first photo.
 * @typedef {{title: string, subtitle: string, watermark: string, groups: Group[]}} List
 * @typedef {{height: number, paint: (pen: CanvasRenderingContext2D) => void}} Strip A full-width slice of the picture.
 */

const WIDTH = 1080;
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const INDENT = MARGIN + 84;
const TALLEST_PHOTO = 1300;
// iOS leaves a canvas of more than 16.7 million pixels blank, so a longer list goes on in another picture.
const TALLEST = 14000;
const INK = "#1c1917";
const FAINT = "#57534e";

/** @param {Item} item */
const colourOf = (item) => (item.blocking ? "#c62828" : "#1d5fb8");

/** @param {number} size @param {boolean} bold */
const font = (size, bold) => `${bold ? 600 : 400} ${size}px ${getComputedStyle(document.body).fontFamily}`;

function newPen() {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) throw new Error("no canvas");
  return pen;
}

/**
 * Breaks text into lines that fit. A short run of Latin letters and digits, such as 2.5mm, stays whole,
 * and closing punctuation never starts a line.
 * @param {string} text @param {string} face @param {number} width
 */
function wrap(text, face, width) {
  const ruler = newPen();
  ruler.font = face;
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines = [""];
    for (const piece of paragraph.match(/(?:[\w.]{1,16}|.)[，。、；：！？）」”,;:!?)]?/gu) ?? []) {
      if (ruler.measureText(lines[lines.length - 1] + piece).width > width) lines.push(piece.trimStart());
      else lines[lines.length - 1] += piece;
    }
    return lines;
  });
}

/** @param {number} height @returns {Strip} */
const gap = (height) => ({ height, paint() {} });

/** @param {string} text @param {{size?: number, bold?: boolean, colour?: string, left?: number}} look @returns {Strip[]} */
function paragraph(text, { size = 40, bold = false, colour = INK, left = MARGIN }) {
  const height = Math.round(size * 1.5);
  return wrap(text, font(size, bold), WIDTH - MARGIN - left).map((line) => ({
    height,
    paint(pen) {
      Object.assign(pen, { font: font(size, bold), fillStyle: colour, textAlign: "left" });
      pen.fillText(line, left, height / 2);
    },
  }));
}

/** @param {CanvasRenderingContext2D} pen @param {Item} item @param {number} x @param {number} y */
function badge(pen, item, x, y) {
  pen.beginPath();
  pen.arc(x, y, 28, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colourOf(item), strokeStyle: "#fff", lineWidth: 4 });
  pen.fill();
  pen.stroke();
  Object.assign(pen, { font: font(32, true), fillStyle: "#fff", textAlign: "center" });
  pen.fillText(String(item.number), x, y + 2);
}

/** @param {Item} item @returns {Strip[]} */
function entry(item) {
  const [first, ...rest] = paragraph(item.heading, { bold: true, colour: colourOf(item), left: INDENT });
  /** @type {Strip} */
  const numbered = {
    height: first.height,
    paint(pen) {
      first.paint(pen);
      badge(pen, item, MARGIN + 30, first.height / 2);
    },
  };
  return [gap(28), numbered, ...rest, ...item.lines.flatMap((line) => paragraph(line, { left: INDENT }))];
}

/** @param {HTMLImageElement} image @param {Item[]} items @param {string} watermark @returns {Strip} */
function photo(image, items, watermark) {
  const scale = Math.min(INNER / image.naturalWidth, TALLEST_PHOTO / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, Math.round(image.naturalHeight * scale)];
  return {
    height,
    paint(pen) {
      pen.translate((WIDTH - width) / 2, 0);
      pen.drawImage(image, 0, 0, width, height);
      Object.assign(pen, { font: font(34, true), fillStyle: "#ffffff66", strokeStyle: "#00000033", lineWidth: 2, textAlign: "center" });
      for (const share of [0.3, 0.92]) {
        pen.strokeText(watermark, width / 2, height * share, width);
        pen.fillText(watermark, width / 2, height * share, width);
      }
      for (const item of items) {
        if (item.pin) mark(pen, item, item.pin, width, height);
      }
    },
  };
}

/** @param {CanvasRenderingContext2D} pen @param {Item} item @param {Spot} pin @param {number} width @param {number} height */
function mark(pen, item, pin, width, height) {
  const [x, y] = [pin.x * width, pin.y * height];
  if (pin.width && pin.height) {
    for (const stroke of [{ strokeStyle: "#fff", lineWidth: 10 }, { strokeStyle: colourOf(item), lineWidth: 5 }]) {
      Object.assign(pen, stroke).strokeRect(x, y, pin.width * width, pin.height * height);
    }
  }
  badge(pen, item, x, y);
}

/** @param {string} address @returns {Promise<HTMLImageElement>} */
function load(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: address });
  });
}

/** @param {List} list @returns {Promise<Strip[]>} */
async function layOut(list) {
  const groups = await Promise.all(list.groups.map(async ({ photos, items }) => {
    const images = await Promise.all(photos.map(load));
    const pictures = images.flatMap((image, i) => [gap(i ? 16 : 0), photo(image, i ? [] : items, list.watermark)]);
    return [gap(56), ...pictures, ...items.flatMap(entry)];
  }));
  return groups.flat();
}

/** @param {Strip[]} strips */
const heightOf = (strips) => strips.reduce((sum, strip) => sum + strip.height, 0);

/** @param {Strip[]} strips */
function render(strips) {
  const pen = newPen();
  Object.assign(pen.canvas, { width: WIDTH, height: heightOf(strips) });
  Object.assign(pen, { fillStyle: "#fff", textBaseline: "middle" }).fillRect(0, 0, WIDTH, pen.canvas.height);
  for (const strip of strips) {
    pen.save();
    strip.paint(pen);
    pen.restore();
    pen.translate(0, strip.height);
  }
  return pen.canvas.toDataURL("image/jpeg", 0.88); // WeChat cannot save a blob: address on a long press.
}

/** Returns the list's picture as a data address; several, when it is too long for one. @param {List} list */
export async function draw(list) {
  /** @type {Strip[][]} */
  const sheets = [[]];
  for (const strip of await layOut(list)) {
    if (heightOf(sheets[sheets.length - 1]) + strip.height > TALLEST) sheets.push([]);
    sheets[sheets.length - 1].push(strip);
  }
  return sheets.map((strips, i) => render([
    gap(MARGIN),
    ...paragraph(list.title + (sheets.length > 1 ? `（${i + 1}/${sheets.length}）` : ""), { size: 54, bold: true }),
    ...paragraph(list.subtitle, { size: 34, colour: FAINT }),
    ...strips,
    gap(MARGIN * 1.5),
  ]));
}
