// Makes a frame all that its page prints. Gives a function that undoes it.
(frame, height) => {
  const page = frame.ownerDocument, sheet = new page.defaultView.CSSStyleSheet();
  const it = "[data-handrail-print]:not(#a#b#c)";
  sheet.replaceSync(`@media print {
    :not(${it}, :has(${it})) { display: none !important }
    ${it}, :has(${it}) { all: initial !important; display: block !important }
    ${it} { width: 100% !important; height: ${height}px !important }
  }`);
  frame.setAttribute("data-handrail-print", "");
  page.adoptedStyleSheets.push(sheet);
  return () => {
    frame.removeAttribute("data-handrail-print");
    page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
