import noUiSlider from "nouislider";
import "nouislider/dist/nouislider.css";

window.slider = noUiSlider.create(document.getElementById("app"), { start: 20, step: 5, range: { min: 0, max: 100 } });
