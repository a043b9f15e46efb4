import { LIMITS } from "./limits.ts";

/** Every refusal names the field, says what it should have been, and shows what it was. */
export function refuse(field: string, expected: string, value: unknown): never {
  const shown =
    typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value as number);
  throw new RangeError(`${field} must be ${expected}, not ${shown}`);
}

export function checkWhole(field: string, value: unknown, min: number, max: number): asserts value is number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return;
  refuse(field, `a whole number from ${min} to ${max}`, value);
}

export function checkStat(field: string, value: number): void {
  checkWhole(field, value, 0, LIMITS.stat);
}

/** A running tally, such as Shield lost, which may outgrow any stat. */
export function checkCount(field: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 0) refuse(field, "a whole number, 0 or more", value);
}

export function checkModifier(field: string, value: number): void {
  if (!Number.isSafeInteger(value)) refuse(field, "a whole number", value);
}

export function checkFinite(field: string, value: number): void {
  if (!Number.isFinite(value)) refuse(field, "a finite number", value);
}

export function checkLength(field: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) refuse(field, "a finite number, 0 or more", value);
}

export function checkPositive(field: string, value: number): void {
  if (!Number.isFinite(value) || value <= 0) refuse(field, "a finite number above 0", value);
}

/** A flag may be left out. The text "false" would count as true, so only booleans pass. */
export function checkFlag(field: string, value: boolean | undefined): void {
  if (value !== undefined && typeof value !== "boolean") refuse(field, "true or false", value);
}

export function checkChoice(field: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) refuse(field, `one of ${choices.join(", ")}`, value);
}

export function checkObject(field: string, value: unknown): void {
  if (typeof value !== "object" || value === null) refuse(field, "an object", value);
}

export function checkList(field: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(field, "a list", value);
}
