// Warns, as soon as a picture is uploaded, when the studio has it already.

import "./main.js";

/** The files that each place for warnings was last asked about. @type {WeakMap<Element, string>} */
const asked = new WeakMap();

async function check() {
  const place = document.getElementById("duplicates");
  const pictures = [...(place?.closest("form")?.querySelectorAll(".uploads [data-id] img") ?? [])].slice(0, 100);
  const query = new URLSearchParams(pictures.map((one) => ["check", one.parentElement?.dataset.id ?? ""])).toString();
  if (!place || (asked.get(place) ?? "") === query) return;
  asked.set(place, query);
  const response = query ? await fetch(`${document.body.dataset.path}?${query}`, { headers: { "Lingxi-Script": "poll" } }) : null;
  const warnings = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  if (asked.get(place) === query) place.replaceChildren(...warnings.querySelectorAll(".duplicate"));
}

const tryCheck = () => check().catch(() => {}); // Offline: saving names the duplicates too.

document.addEventListener("lingxi:files", tryCheck);
tryCheck();
