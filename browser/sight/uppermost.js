// For each [node, x, y]: whether a pointer there would land on the node's own element.
function (places) {
  return places.map(([id, x, y]) => {
    const node = handrail.node(id);
    const element = node instanceof Element ? node : node && handrail.parent(node);
    const hit = element?.getRootNode().elementFromPoint(x, y);
    return !!hit && (hit === element || hit === node.parentNode || (hit.contains(element) && getComputedStyle(element).pointerEvents === "none"));
  });
}
