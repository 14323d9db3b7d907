// Finds the field that an element stands for, and says what kind it is.
function (id, descend) {
  const FIELDS = "input:not([type=hidden]), select, textarea, [contenteditable]:not([contenteditable=false]), " +
    "[role=checkbox], [role=switch], [role=radio], [role=slider]";
  const WHOLE = ["date", "time", "datetime-local", "month", "week", "color", "range"];
  const element = handrail.node(id);
  if (!(element instanceof Element)) return null;

  function within(node) {
    if (!(node instanceof Element)) return [];
    if (node.matches(FIELDS) || node.isContentEditable) return [node];
    return [...handrail.children(node)].flatMap(within).filter((found) => found.checkVisibility());
  }

  const found = !descend ? [element] : element instanceof HTMLLabelElement && element.control ? [element.control] : within(element);
  const date = handrail.dateOf(element) ?? (found.length ? handrail.dateOf(found[0]) : null);
  const inSections = date && found.every((each) => date.contains(each));
  const field = inSections ? date : found.length === 1 ? found[0] : element;

  function kind() {
    if (inSections) return "sections";
    if (field instanceof HTMLSelectElement) return "select";
    if (field instanceof HTMLTextAreaElement || field.isContentEditable) return "text";
    if (!(field instanceof HTMLInputElement)) {
      return { checkbox: "checkbox", switch: "checkbox", radio: "radio", slider: "slider" }[field.role] ?? "other";
    }
    if (["checkbox", "radio", "file", ...WHOLE].includes(field.type)) return field.type;
    return ["button", "submit", "reset", "image"].includes(field.type) ? "other" : "text";
  }

  const usable = (option) => !option.matches(":disabled") && getComputedStyle(option).display !== "none";
  return {
    node: handrail.id(field),
    kind: kind(),
    disabled: field.matches(":disabled, [aria-disabled=true]"),
    read_only: field.readOnly === true,
    suggests: field.matches("[role=combobox], [aria-autocomplete], [list], [type=search], [autocomplete=off]"),
    picks: field.matches("input:is([role=combobox], [aria-autocomplete=list], [aria-autocomplete=both], [class*=autocomplete i], [class*=typeahead i])"),
    searches: field.matches("textarea, [type=search], [role=searchbox], [aria-autocomplete=list], [aria-autocomplete=both]"),
    dial_code: dial_code(field),
    rich: field.isContentEditable === true,
    multiple: field.multiple === true,
    options: field instanceof HTMLSelectElement ? [...field.options].map((o) => [handrail.optionName(o), o.value, usable(o), o.closest("optgroup")?.label ?? ""]) : [],
  };
}
