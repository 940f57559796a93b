/** `npm test` must stay quick, so CI runs the largest samples a second time with `KICKER_THOROUGH=1`. */
export const THOROUGH = Boolean(process.env.KICKER_THOROUGH);

export const byDepth = (quick: number, thorough: number): number => (THOROUGH ? thorough : quick);
