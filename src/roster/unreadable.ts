/** Says why a cell or a file cannot be read. `readRoster` turns it into a problem. */
export class Unreadable extends Error {
  /** @param row  Where a file stops making sense; 0 if it is the file as a whole. */
  constructor(
    message: string,
    readonly row: number = 0,
  ) {
    super(message);
  }
}
