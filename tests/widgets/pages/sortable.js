import Sortable from "sortablejs";

const list = document.querySelector("ul");
Sortable.create(list, { animation: 150, forceFallback: list.hasAttribute("data-pointer") });
