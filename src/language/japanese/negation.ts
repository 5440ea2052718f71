import type { Token } from '../../tree/sentence.js';

/** Whether the word is a negative morpheme, whatever the idiom that it is part of. */
export function isNegative({ form, lemma, upos }: Token, previous: Token | undefined): boolean {
  if (lemma === 'ない' || lemma === '無い' || form === 'なし') return true;
  if (upos === 'AUX') return lemma === 'ぬ' || lemma === 'ん' || lemma === 'ず' || lemma === 'まい';
  // After a verb in its dictionary form, な forbids.
  if (form !== 'な' || upos !== 'PART' || !previous || previous.form !== previous.lemma) return false;
  return previous.upos === 'VERB' || (previous.xpos?.startsWith('動詞') ?? false);
}

const NOT = '(?:ない|なかっ|なく|ません|ぬ|ん)';
const MUST = `(?:(?:なければ|なけりゃ|なくては|なくちゃ|なきゃ|ないと|ねば)(?:(?:なら|なり|いけ|行け)${NOT}|いかん|だめ|ダメ|駄目)|なくちゃ(?=[。!！ね]|$)|なきゃ(?=[。!！ね]|$))`;

/** Idioms that are negative in form and positive in meaning. */
const POSITIVE_IDIOMS = new RegExp(
  [
    MUST,
    `かも[し知]れ${NOT}`,
    `(?:違い|ちがい|相違)(?:あり)?${NOT}`,
    `(?:す[みい]|済み)ません|すま${NOT}|申し?[訳わ]け?(?:あり|ござい)?${NOT}`,
    `(?:ざるを[得え]|ずには?いられ|ないではいられ|[にも](?:[す過]ぎ|ほかなら|他なら))${NOT}`,
    `[てで](?:たま[らり]|な[らり]|(?:仕方|しかた|しよう|しょう)が?(?:あり)?)${NOT}`,
    `(?:だけ|ばかり)で(?:は)?なく|のみならず|[間ま]もなく|にも(?:かかわ|関わ|拘わ?)らず|相変わらず|思わず|絶えず`,
    // Invitations and requests. Asking whether someone does not know or have something stays negative.
    '(?<!知り|分かり|わかり|あり|てい|でい|でき)ません(?=か(?!ら)|でしょうか)',
    '(?:くれ|もらえ|いただけ|頂け)ない(?=か(?!ら)|で(?:す|しょう)か|[?？])',
  ].join('|'),
  'g',
);
/** No idiom reaches further from its negative word. */
const REACH = 5;

export function isNegation(nodes: readonly Token[], position: number): boolean {
  if (!isNegative(nodes[position], nodes[position - 1])) return false;
  const spell = (from: number, to: number): string =>
    nodes
      .slice(Math.max(0, from), to)
      .map((node) => node.form)
      .join('');
  // しか and the next negative mean `only`.
  const limit = nodes.findLastIndex(
    (node, at) => at < position && (node.form === 'しか' || isNegative(node, nodes[at - 1])),
  );
  if (limit >= 0 && nodes[limit].form === 'しか' && nodes[limit - 1]?.upos !== 'VERB') return false;
  const before = spell(position - REACH, position);
  for (const { index, 0: idiom } of (before + spell(position, position + REACH + 1)).matchAll(POSITIVE_IDIOMS)) {
    if (index <= before.length && before.length < index + idiom.length) return false;
  }
  return true;
}
