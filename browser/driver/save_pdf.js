// Has the browser download this document if it is a PDF. Says whether it did.
function () {
  if (document.contentType !== "application/pdf") return false;
  Object.assign(document.createElement("a"), { href: location.href, download: "document.pdf" }).click();
  return true;
}
