// Copies the field beside a button with data-copy. Where the clipboard is closed to us, the text is left selected.

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-copy]") : null;
  const field = button?.parentElement?.querySelector("input");
  if (!button || !field) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "已复制";
  } catch {
    button.textContent = document.execCommand("copy") ? "已复制" : "请长按复制";
  }
});
