// Costs as whole numbers, so that 0.1 and 0.2 are within a budget of 0.3.

/** Not negative, as in "12.50" or "1e-3". */
export type Decimal = string | number;

/** The solver adds costs up in 64 bits. */
const MOST_TOTAL = 2n ** 62n - 1n;

function parse(decimal: Decimal): { digits: bigint; places: number } {
  const [, whole, fraction = "", exponent = 0] =
    /^\+?(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(String(decimal)) ?? [];
  if (!whole && !fraction) throw new Error(`${decimal} is not a cost.`);
  return { digits: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}

/** In units of 10^-places. Only digits past the 18th of the costs' total are dropped. */
export function inUnits(costs: readonly Decimal[], budget?: Decimal) {
  const parsed = [budget ?? 0, ...costs].map(parse);
  for (let places = Math.max(0, ...parsed.map((each) => each.places)); ; places--) {
    const [limit, ...units] = parsed.map(({ digits, places: own }) =>
      places >= own ? digits * 10n ** BigInt(places - own) : digits / 10n ** BigInt(own - places),
    );
    if (units.reduce((sum, cost) => sum + cost, 0n) > MOST_TOTAL) continue;
    return {
      units,
      places,
      limit: budget === undefined || limit > MOST_TOTAL ? MOST_TOTAL : limit,
    };
  }
}

export function fromUnits(units: bigint, places: number): string {
  if (places <= 0) return String(units * 10n ** BigInt(-places));
  const digits = String(units).padStart(places + 1, "0");
  return `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
}
