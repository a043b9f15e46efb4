import type { Seat } from "../../rules/index.ts";
import type { Cell } from "../files/worksheet.ts";
import { ROSTER_LIMITS } from "../limits.ts";
import type { ActorStats } from "../roster.ts";
import { Unreadable } from "../unreadable.ts";
import { capitalized, type Field } from "./field.ts";
import { readNumber } from "./numbers.ts";
import { quoted, readText } from "./text.ts";

type Place = Omit<Seat, "id">;

const GROUP = /^(?:(\d+) ?[x×]? )?(?:(exposed|protected|concealed) )?(pilot|driver|gunner|passenger)s?$/;
const COUNT = { max: ROSTER_LIMITS.seats };

/** A count, which is a pilot and passengers, or a list: "Pilot, Exposed gunner, 4 concealed passengers". */
export const SEATS: Field<ActorStats> = {
  column: "Seats",
  read(cell) {
    const isList = /pilot|driver|gunner|passenger/i.test(readText(cell));
    const places = isList ? readList(cell) : plainPlaces(readNumber(cell, COUNT));
    return { seats: places.map((place, index) => ({ id: seatId(index + 1), ...place })) };
  },
  write({ seats }) {
    if (!seats) return undefined;
    const list = writeList(seats);
    return list === writeList(plainPlaces(seats.length)) ? seats.length : list;
  },
};

export function seatId(number: number): string {
  return `seat${number}`;
}

function plainPlaces(count: number): Place[] {
  return Array.from({ length: count }, (_, index) => ({ role: index ? "passenger" : "pilot", exposure: "protected" }));
}

function readList(cell: Cell): Place[] {
  const places: Place[] = [];
  for (const group of readText(cell).match(/[^,;/+\n]+/g) ?? []) {
    const [, count = "1", exposure = "protected", role] = GROUP.exec(group.trim().toLowerCase()) ?? [];
    if (!role) {
      throw new Unreadable(`${quoted(group.trim())} is not a seat. Write a list such as “Pilot, 2 exposed gunners”.`);
    }
    if (places.length + Number(count) > COUNT.max) throw new Unreadable(`A vehicle has at most ${COUNT.max} seats.`);
    const place = { role: role === "driver" ? "pilot" : role, exposure } as Place;
    places.push(...Array.from({ length: Number(count) }, () => place));
  }
  return places;
}

function writeList(places: Place[]): string {
  const groups: { words: string; count: number }[] = [];
  for (const { role, exposure } of places) {
    const words = exposure === "protected" ? role : `${exposure} ${role}`;
    const last = groups.at(-1);
    if (last?.words === words) last.count++;
    else groups.push({ words, count: 1 });
  }
  return groups.map(({ words, count }) => (count > 1 ? `${count} ${words}s` : capitalized(words))).join(", ");
}
