declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    source: string,
    destination: string,
    options: { transformEntry: (entry: Record<string, unknown> & { _id: string }) => false },
  ): Promise<void>;
}
