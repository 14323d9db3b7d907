// Starts again a navigation that was stopped for a question. The wire gives it its first body and headers.
// Starting it from the page keeps its origin, so it carries the same cookies as before and no more.
function (url, method) {
  if (method === "GET") return void location.assign(url);
  const form = Object.assign(document.createElement("form"), { method: "post", action: url, target: "_self", hidden: true });
  document.documentElement.append(form);
  form.submit();
}
