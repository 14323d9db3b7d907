import intlTelInput from "intl-tel-input/intlTelInputWithUtils";
import "intl-tel-input/styles-no-assets";

const attach = (field) => intlTelInput(field, { initialCountry: "pt", separateDialCode: field.id === "apart" });
window.phones = [...document.querySelectorAll("[type=tel]")].map(attach);
