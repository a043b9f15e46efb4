/// <reference types="handlebars" />
/** Loaded by the page as plain scripts, as in Foundry. */
declare const PIXI: typeof import("pixi.js");
