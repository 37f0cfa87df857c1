// Days are texts such as 2027-09-04, and are reckoned in UTC so that no zone can shift them.

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const DAY_MILLISECONDS = 86_400_000;

export const isDay = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text));
export const isTime = (text: string): boolean => /^\d\d:\d\d$/.test(text);

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);

export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The first such weekday that is at least a week away. */
export function coming(weekday: string): string {
  const fromMonday = (new Date(today()).getUTCDay() + 6) % 7;
  return daysAfter(today(), 7 + ((WEEKDAYS.indexOf(weekday) - fromMonday + 7) % 7));
}

const SHORT = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
const shortDays = new Intl.DateTimeFormat(undefined, SHORT);
const fullDays = new Intl.DateTimeFormat(undefined, { ...SHORT, year: "numeric" });
const times = new Intl.DateTimeFormat(undefined, { timeStyle: "short", timeZone: "UTC" });

/** These three follow the reader's own locale. What is no day or time is left as it is. */
export const shortDay = (text: string): string => (isDay(text) ? shortDays.format(new Date(text)) : text);
export const fullDay = (text: string): string => (isDay(text) ? fullDays.format(new Date(text)) : text);
export function clockTime(text: string): string {
  const moment = Date.parse(`1970-01-01T${text}Z`);
  return isNaN(moment) ? text : times.format(moment);
}
