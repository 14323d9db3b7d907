// The sections of the date that this node belongs to, each as [its id, text, name, greatest value, value].
function (id) {
  const field = handrail.node(id);
  const number = (text) => (/^\d+$/.test(text ?? "") ? Number(text) : null);
  return handrail.sections(field).map((section) => [
    handrail.id(section),
    section.textContent.replace(/\p{Cf}/gu, "").trim(),
    `${section.dataset.type ?? section.dataset.segment ?? ""} ${section.ariaLabel ?? ""}`,
    number(section.ariaValueMax) ?? 0,
    section.hasAttribute("data-placeholder") ? null : number(section.ariaValueNow),
  ]);
}
