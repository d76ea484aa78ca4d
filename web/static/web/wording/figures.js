/** Numbers, days and lengths of time, as the player's language writes them. */
import { t, tablee } from "../app.js";

const locale = t.language === "fr" ? "fr" : "en-GB";

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale, { maximumFractionDigits: 2 });

/** @param {number} value */
export const rating = (value) => value.toLocaleString(locale, { minimumFractionDigits: 2 });

/** A day is the same in every time zone. @param {string} date As "2030-01-31". @param {Intl.DateTimeFormatOptions} [how] */
export const day = (date, how = { dateStyle: "medium" }) =>
  new Date(date).toLocaleDateString(locale, { ...how, timeZone: "UTC" });

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** In its largest unit that makes at least `least`. @param {number} seconds */
export function lasting(seconds, least = 1) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= least * size) ?? ["second", 1];
  return Math.floor(Math.max(0, seconds) / size).toLocaleString(locale, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** By the server's clock. @param {string} time */
export const until = (time) => lasting((Date.parse(time) - tablee.now()) / 1000, 2);
