/** The articles whose claims are judged, by the letter that claims give. */
export const ARTICLES: Readonly<Record<string, string>> = {
  A: "过期键删除策略：惰性删除 + 定期删除, a study note on lazy and periodic deletion",
  B: "an essay from 止语Lab on expiry against eviction, with experiments on Redis 7.0",
  C: "Redis 过期删除三大策略详解, a comparison of timed, lazy and periodic deletion",
};
