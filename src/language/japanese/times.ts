/** Nouns that say when, counting from now. They modify a predicate with no particle, and are never part of a compound noun. */
const RELATIVE_TIME =
  /^(?:[昨今毎来先去翌][日週月年朝晩夜]|明日|明朝|明後日|一昨日|一昨年|再来[週月年]|きのう|きょう|あした|あす|あさって|おととい|けさ|ゆうべ|いつ)$/;
const LATER =
  /^(?:来[週月年春]|再来[週月年]|明日|明朝|明後日|あした|あす|あさって|今晩|今夜|将来|いつか|いずれ|もうすぐ|まもなく|間もなく|そのうち|後で|あとで|今後|今度)$/;

export const isRelativeTime = (form: string): boolean => RELATIVE_TIME.test(form);

/** Japanese has no future tense, so only such a word shows that a clause is about what is to come. */
export const isLater = (form: string): boolean => LATER.test(form);
