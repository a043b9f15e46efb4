/**
 * A document id that is the same whenever the seed is. Creating a document under such an id can be repeated safely,
 * since the second try finds the first one's work.
 */
export function derivedId(seed: string): string {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let index = 0; index < seed.length; index++) {
    const code = seed.charCodeAt(index);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x85ebca6b) ^ (high >>> 15);
  }
  return hex(high) + hex(low);
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}
