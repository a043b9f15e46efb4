import { test as base, expect } from "@playwright/test";
import { Table } from "./practice-table.ts";

export { expect };

/** Gives each test a table, and fails it if any page reported a problem. */
export const test = base.extend<{ generation: 13 | 14; table: Table }>({
  generation: [14, { option: true }],
  table: async ({ browser, generation }, use) => {
    const table = new Table(browser, generation);
    await use(table);
    const { problems } = table;
    await table.close();
    expect(problems, "Problems that the pages reported").toEqual([]);
  },
});
