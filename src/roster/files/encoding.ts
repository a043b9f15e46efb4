import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { ROSTER_LIMITS } from "../limits.ts";

/** What spreadsheets save. With more to choose from, one accented letter is too little to go by. */
const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"];

export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: ROSTER_LIMITS.bytes });
  // The detector writes "utf-16-le" for the standard's "utf-16le".
  return legacyHookDecode(bytes, encoding?.replace("16-", "16"));
}
