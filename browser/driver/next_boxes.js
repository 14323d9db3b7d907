// The fields that follow this one, into which a page may have passed on what was typed.
function (id) {
  const field = handrail.node(id);
  const fields = field ? [...field.getRootNode().querySelectorAll("input:not([type=hidden])")] : [];
  return fields.slice(fields.indexOf(field) + 1).slice(0, 12).map(handrail.id);
}
