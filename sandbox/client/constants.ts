import { OWNERSHIP } from "./documents/document.ts";
import { generation } from "./state.ts";
import { deprecatedIn14, only, strict } from "./strict.ts";

const SENSES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 };
const DIRECTIONS = { BOTH: 0, LEFT: 1, RIGHT: 2 };

function renamed<T>(name: string, value: T): T {
  deprecatedIn14(`CONST.${name}`);
  return value;
}

export const CONST = strict(
  "CONST",
  {
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
    GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
    WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
    WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
    ...only(14, { EDGE_SENSE_TYPES: SENSES, EDGE_DIRECTIONS: DIRECTIONS }),
    get WALL_SENSE_TYPES() {
      return renamed("WALL_SENSE_TYPES", SENSES);
    },
    get WALL_DIRECTIONS() {
      return renamed("WALL_DIRECTIONS", DIRECTIONS);
    },
    get ACTIVE_EFFECT_MODES() {
      return renamed("ACTIVE_EFFECT_MODES", { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 });
    },
  },
  generation < 14 ? ["EDGE_SENSE_TYPES", "EDGE_DIRECTIONS"] : [],
);
