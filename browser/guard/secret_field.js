// Describes a field for policies.secret_fields. `origin` is "null" in a sandboxed frame, and its parent's in a blank one.
function (id) {
  const field = handrail.node(id);
  const isInput = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  const isSelect = field instanceof HTMLSelectElement;
  if (!(isInput || isSelect) || field.disabled || field.readOnly) return { origin, type: "" };
  const labels = [...(field.labels ?? [])].map((label) => label.textContent);
  return {
    origin,
    type: isSelect ? "select" : field.type,
    hint: [field.placeholder, field.ariaLabel, ...labels].filter(Boolean).join(" | ").slice(0, 300),
    longest: field.maxLength > 0 ? field.maxLength : null,
    options: isSelect ? [...field.options].map((option) => [option.text, option.value]) : [],
  };
}
