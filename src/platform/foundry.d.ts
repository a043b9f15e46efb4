// Tells Foundry's types about this system's models, flags, settings and hooks.

import type { ReserveEntry } from "../battlefield/reserve.ts";
import type { Ride } from "../battlefield/riders.ts";
import type { WreckRecord } from "../battlefield/wreck-look.ts";
import type { AttackRolled, Damaged, Destroyed, PreDamage } from "../combat/hooks.ts";
import type { Settings } from "./settings.ts";

interface Subtypes {
  Actor: Record<"skirmishVehicle" | "skirmishUnit" | "heroicVehicle" | "heroicCharacter", object>;
  Item: Record<"skirmishWeapon" | "heroicWeapon", object>;
  ChatMessage: Record<"request" | "prompt", object>;
  RegionBehavior: Record<"hull-down.cover", object>;
}

type SystemSettings = { [Key in keyof Settings as `hull-down.${Key}`]: Settings[Key] };

/** The part of a token's movement that `preMoveToken` may read and change. */
export interface Movement {
  autoRotate: boolean;
  destination: { x: number; y: number };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  // The subtypes are declared without their models, which would refer back to these types. `instanceof` narrows them.
  interface DataConfig extends Subtypes {}
  interface SourceConfig extends Subtypes {}

  interface SettingConfig extends SystemSettings {}

  interface FlagConfig {
    Token: { "hull-down": { wreck?: WreckRecord | null; ride?: Ride | null } };
    Wall: { "hull-down": { wreck?: string | null; material?: number | null } };
    Scene: { "hull-down": { vehiclesReturn?: boolean | null; wreckCover?: number | null; reserve?: ReserveEntry[] } };
  }

  namespace Hooks {
    interface HookConfig {
      "hullDown.attackRolled": (attack: AttackRolled) => void;
      "hullDown.preDamage": (damage: PreDamage) => boolean | void;
      "hullDown.damaged": (damage: Damaged) => void;
      "hullDown.destroyed": (wreck: Destroyed) => void;
      "hullDown.settingChanged": (key: keyof Settings) => void;
      preMoveToken: (token: TokenDocument, movement: Movement, operation: object) => boolean | void;
    }
  }
}
