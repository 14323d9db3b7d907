import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";

flatpickr("#day", { defaultDate: "2027-04-10", disable: ["2027-05-13"] });
