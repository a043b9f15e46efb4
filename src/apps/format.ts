/** A distance to two places, rounded up so that one which is just out of range never reads as equal to the range. */
export function distanceText(distance: number, units: string): string {
  return `${Math.max(0, Math.ceil(distance * 100 - 1e-4)) / 100} ${units}`.trim();
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
