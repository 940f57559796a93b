/** Something possible never reads 0%, and something uncertain never 100%. */
export function percent(share: number, locale: string, decimals = 0): string {
  const smallest = 10 ** -(decimals + 2);
  const format = (value: number): string =>
    value.toLocaleString(locale, {
      style: 'percent',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  if (share > 1e-12 && share < smallest / 2) return `<\u00A0${format(smallest)}`;
  return share < 1 - 1e-12 && share >= 1 - smallest / 2 ? `>\u00A0${format(1 - smallest)}` : format(share);
}
