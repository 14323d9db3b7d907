// This frame's origin, if it shows a field that says it is for a card.
function () {
  const forCard = /\bcc-(number|csc|exp|name)|card.?(number|holder|name)|\bcv[cv]/i;
  const says = (field) => forCard.test([field.getAttribute("autocomplete"), field.name, field.id].join(" "));
  const fields = [...Document.prototype.querySelectorAll.call(document, "input, select")];
  return fields.some((field) => says(field) && field.checkVisibility()) ? origin : null;
}
