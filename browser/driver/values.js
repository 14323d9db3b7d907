// For each node: [what it holds, whether that is secret, whether it is fleeting], or null if it is no field.
function (ids) {
  const NO_VALUE = ["button", "submit", "reset", "image", "file", "hidden"];

  function written(sections) {
    const range = new Range();
    range.setStartBefore(sections[0]);
    range.setEndAfter(sections.at(-1));
    const text = range.toString().replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
    return /\d/.test(text) ? text : "";
  }

  function valueOf(field) {
    const sections = handrail.sections(field);
    if (sections.length) return written(sections);
    const code = field.value && dial_code(field);
    if (code) return `${code} ${field.value}`;
    const toggles = field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type);
    if (toggles) return field.checked ? "ticked" : "not ticked";
    if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(handrail.optionName).join(", ");
    if (field instanceof HTMLInputElement) return NO_VALUE.includes(field.type) ? null : field.value;
    if (field instanceof HTMLTextAreaElement) return field.value;
    if (field.isContentEditable) return field.innerText.replace(/\u00a0/g, " ").replace(/\n+/g, "\n").trim();
    if (field.ariaChecked) return field.ariaChecked === "true" ? "ticked" : "not ticked";
    return field.ariaValueNow && String(Number(field.ariaValueNow));
  }

  return ids.map((id) => {
    const field = handrail.node(id);
    const value = field instanceof HTMLElement ? valueOf(field) : null;
    if (typeof value !== "string") return null;
    const styledAway = field instanceof HTMLSelectElement || value.endsWith("ticked");
    if (!styledAway && !field.checkVisibility({ visibilityProperty: true })) return null;
    const secret = field.handrailSecret === true || field.type === "password" ||
      /password|cc-number|cc-csc/.test(field.autocomplete ?? "") || getComputedStyle(field).webkitTextSecurity !== "none";
    const suggests = field.matches("input:is([role=combobox], [role=searchbox], [aria-autocomplete], [type=search])");
    const toggle = field.matches("[type=radio], [type=checkbox], [aria-checked]");
    return [secret ? "•".repeat(value.length) : value, secret, suggests || toggle];
  });
}
