function () {
  let element = document.activeElement;
  while (element && handrail.shadow(element)?.activeElement) element = handrail.shadow(element).activeElement;
  return element && handrail.id(element);
}
