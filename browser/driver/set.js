// One step in setting a field. False if the field would not take it.
function (id, step, value) {
  const field = handrail.node(id);
  if (!field) return false;
  const announce = () => {
    field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    field.dispatchEvent(new Event("change", { bubbles: true }));
    return true;
  };
  const focus = () => {
    field.scrollIntoView({ block: "nearest", behavior: "instant" });
    field.focus();
    return field.getRootNode().activeElement?.contains(field) ?? false;
  };

  switch (step) {
    case "focus":
      return focus();
    case "leave":
      field.getRootNode().activeElement?.blur();
      if (getSelection().containsNode(field, true)) getSelection().removeAllRanges();
      return true;
    case "resume":
      if (!focus()) return false;
      if (typeof field.selectionStart === "number") field.setSelectionRange(field.value.length, field.value.length);
      return true;
    case "refocus":
      // Leaving a field is what makes the page check it, and coming back starts a date at its first part.
      field.blur();
      return focus();
    case "select text":
      if (!focus()) return false;
      if (field.isContentEditable) getSelection().selectAllChildren(field);
      else field.select();
      return true;
    case "toggle":
      focus();
      field.click();
      return true;
    case "choose":
      focus();
      if ([...field.options].every((option, index) => option.selected === value.includes(index))) return true;
      if (field.multiple) [...field.options].forEach((option, index) => (option.selected = value.includes(index)));
      else field.selectedIndex = value[0];
      return announce();
    case "assign": {
      const trial = Object.assign(document.createElement("input"), { type: field.type, value });
      if (field.type !== "range" && value && !trial.value) return false;
      focus();
      // React's own setter lives in the page's world, so from here the change looks like a person's.
      field.value = value;
      return announce();
    }
  }
}
