/** The most that one attack, one die or one stat may be. Anything larger is refused before any work is done. */
export const LIMITS = { shots: 100, targets: 50, die: 100, stat: 1000 } as const;

/** The bounds of a hull's width and of its length, in grid spaces. */
export const HULL_SIZE = { min: 0.1, max: 100 } as const;
