import { api } from "./api.ts";
import { registerApps } from "./apps/register.ts";
import { registerSceneForces } from "./battlefield/scene-forces.ts";
import { registerTokenRules } from "./battlefield/token-rules.ts";
import { registerEngine } from "./combat/engine.ts";
import { standForDuty } from "./combat/resolver/duties.ts";
import { registerTurnOrder } from "./combat/turn-order.ts";
import { registerModels } from "./data/register.ts";
import { registerSettings } from "./platform/settings.ts";

Hooks.once("init", () => {
  registerSettings();
  registerModels();
  registerTokenRules();
  registerSceneForces();
  registerTurnOrder();
  registerEngine();
  registerApps();
  Object.assign(game.system, { api });
});

Hooks.once("ready", standForDuty);
