// Figures, as Markdown tables.

/**
 * @param {number[]} values
 * @returns {number}
 */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @param {string} title
 * @param {string[]} head
 * @param {(string | number)[][]} rows
 * @returns {void}
 */
export function table(title, head, rows) {
  const text = (value) => (typeof value === 'number' ? value.toFixed(1) : value);
  console.log(`\n${title}\n`);
  for (const row of [head, head.map(() => '---'), ...rows])
    console.log(`| ${row.map(text).join(' | ')} |`);
}

/** The built site of the last release, which `scripts/bench` makes. */
export const LAST_RELEASE = process.env.LAST_RELEASE ?? '';
