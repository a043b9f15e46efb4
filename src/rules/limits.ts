/** The most that one attack, one die or one stat may be. Anything larger is refused before any work is done. */
export const LIMITS = { shots: 100, targets: 50, die: 100, stat: 1000 } as const;
