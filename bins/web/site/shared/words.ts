export const figure = (number: number): string => number.toLocaleString("en-GB", { maximumFractionDigits: 2 });

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${figure(count)} ${count === 1 ? noun : plural}`;

/** With its sign, unless it rounds to zero. */
export const signed = (number: number, decimals: number): string =>
  number
    .toLocaleString("en-GB", {
      signDisplay: "exceptZero",
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    })
    .replace("-", "−");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A library's message, which is written for a terminal, as a sentence. */
export const sentence = (message: string): string =>
  capitalised(message.replace(/`([^`]*)`/g, "“$1”")) + (/[.?!]$/.test(message) ? "" : ".");
