// The file input that an element stands for: itself, its label's, or the only one that is nearest to it.
function (id, nearby) {
  const isFile = (node) => node instanceof HTMLInputElement && node.type === "file";
  const within = (node) => (isFile(node) ? [node] : [...handrail.children(node)].flatMap(within));
  let element = handrail.node(id);
  if (!element) return null;
  const labelled = element.closest?.("label")?.control;
  let found = isFile(labelled) ? [labelled] : within(element);
  while (nearby && !found.length && (element = handrail.parent(element))) found = within(element);
  return found.length === 1 ? [handrail.id(found[0]), found[0].multiple, found[0].disabled] : null;
}
