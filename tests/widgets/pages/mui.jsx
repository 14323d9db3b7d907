import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DesktopDatePicker } from "@mui/x-date-pickers/DesktopDatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import dayjs from "dayjs";
import React from "react";
import { createRoot } from "react-dom/client";

const keep = (day) => (window.born = day?.format("YYYY-MM-DD"));
createRoot(document.getElementById("app")).render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <DesktopDatePicker label="Born" format="DD MMMM YYYY" defaultValue={dayjs("2000-01-31")} onChange={keep} />
  </LocalizationProvider>,
);
