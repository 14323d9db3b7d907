import IMask from "imask";

for (const field of document.querySelectorAll("[data-mask]")) {
  IMask(field, { mask: field.dataset.mask, lazy: !field.hasAttribute("data-shown") });
}
