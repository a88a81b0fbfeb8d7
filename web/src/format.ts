const dayInMs = 86_400_000;

export const formatNumber = (value: number) => value.toLocaleString("en");

export const plural = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const formatInstant = (instant: string) =>
  new Date(instant).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

// A Date scalar is already a day of the site's time zone. Reading it as UTC keeps the browser's zone out of it.
export const formatDay = (day: string, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  new Date(day).toLocaleDateString("en", { ...options, timeZone: "UTC" });

const toDay = (time: number) => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number) => toDay(Date.parse(day) + days * dayInMs);

/** The first day of the month that lies `months` after the month of `day`. */
export function monthStart(day: string, months = 0): string {
  const date = new Date(day);
  return toDay(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
}
