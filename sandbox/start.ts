import { startServer } from "./server/server.ts";
import world, { hints } from "./worlds/demo.ts";

const { PORT = "30001", GENERATION = "14" } = process.env;

try {
  const generation = Number(GENERATION);
  if (generation !== 13 && generation !== 14) throw new Error(`GENERATION must be 13 or 14, not "${GENERATION}".`);
  if (!/^\d+$/.test(PORT)) throw new Error(`PORT must be a whole number, not "${PORT}".`);
  const { url } = await startServer({ world, hints, generation, port: Number(PORT) });
  console.log(`The practice table is open, acting as Foundry v${generation}. It resets when stopped.`);
  console.log(`  Game Master  ${url}/\n  Player       ${url}/?user=player`);
} catch (problem) {
  const { code, message } = problem as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? `Port ${PORT} is in use. Set PORT to another.` : message);
  process.exitCode = 1;
}
