interface WeekInfo {
  readonly firstDay: number;
}

/** For browsers with no `Intl.Locale` week data, such as Firefox. From the Unicode CLDR. */
const SUNDAY_REGIONS = `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ
  NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`;
const SATURDAY_REGIONS = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';

export function firstWeekdayOfRegion(locale: Intl.Locale): number {
  const { region = '001' } = locale.maximize();
  return SUNDAY_REGIONS.includes(region) ? 7 : SATURDAY_REGIONS.includes(region) ? 6 : 1;
}

/** The day on which weeks begin for a language tag, from 1 for Monday to 7 for Sunday. */
export function firstWeekday(lang: string): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(lang);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? firstWeekdayOfRegion(locale);
}
