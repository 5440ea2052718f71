/** Reads the features of a Japanese ending, and tells its inflection from its markers. */

import { ADDRESS, Feature, Part } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import type { Node } from '../nucleus-tree.js';
import { wordRecord } from '../word-table.js';
import { isVoicedPast } from './joins.js';

const NOT = '(?:ない|ぬ|ます ん(?: です(?= た))?)';
const TE = 'て(?: は| も)?';
const THING = 'こと [がはも]';
/** Names the そう of おいしそう, as against that of hearsay. */
const LOOKS = 'looks';
/** A predicate that a copula makes of a noun. */
const COPULA = Feature.Clause;

/** Runs of lemmas and what each expresses. The first that fits is taken. */
const INFLECTIONS: [string, number][] = [
  [`(?:ない ば|ない て は|ない と|ぬ ば|ない ちゃ|なけりゃ|なきゃ) (?:なる|いける|行ける) ${NOT}`, Feature.Must],
  ['(?:だ|で)(?= ない (?:ば|て は) (?:なる|いける))', COPULA],
  ['ない て(?: も)? (?:いい|よい)', Feature.Need | Feature.Negative],
  [`(?:て は|ちゃ|じゃ) (?:いける|行ける|なる) ${NOT}`, Feature.Must | Feature.Negative],
  [`て(?: も)? (?:いい|よい|かまう ${NOT})`, Feature.May],
  [`(?:かも|か も) (?:しれる|知れる) ${NOT}`, Feature.May],
  [`に (?:違い ない|ちがい ない|違いない)`, Feature.Must],
  ['ない て くださる', Feature.Command | Feature.Negative | Feature.Polite],
  ['て くださる(?! ます| た)', Feature.Command | Feature.Polite],
  ['なさる(?! ます| た)', Feature.Command],
  [`て (?:くれる|もらえる|いただける|くださる)(?: ます| ${NOT})(?: です)?(?: う)?(?= か| ?$)`, Feature.Future],
  [`た ${THING} ある`, Feature.Perfect],
  [`た ${THING} ない`, Feature.Perfect | Feature.Negative],
  [`(?:${THING} )?(?:できる|出来る)`, Feature.Can],
  ['(?:た )?(?:ほう|方) が (?:いい|よい)', Feature.Should],
  ['べし', Feature.Should],
  ['はず [がは] (?:ない|ある ます ん)', Feature.Can | Feature.Negative],
  ['はず', Feature.Should],
  ['う と(?: は| も)? する', Feature.Try],
  ['(?:だ|です) う', Feature.Future | COPULA],
  ['(?:の )?(?:よう|みたい) (?:だ|です)', Feature.Seem | COPULA],
  ['らしい', Feature.Seem],
  [`${LOOKS} (?:だ|です)`, Feature.Seem],
  ['た ところ (?:だ|です)', Feature.Perfect],
  ['つもり', Feature.Future],
  ['う', Feature.Suggestion],
  ['せる|させる', Feature.Causative],
  ['れる|られる', Feature.Passive],
  [`${TE} (?:いる|おる)|てる|でる`, Feature.Progressive],
  [
    `${TE} (?:ある|しまう|おく|みる|くる|来る|いく|行く|くれる|くださる|あげる|やる)|ちゃう|じゃう|とく`,
    Feature.Nuance,
  ],
  ['たい|たがる', Feature.Want],
  ['ます ん(?: です(?= た))?', Feature.Negative],
  ['(?:の|ん) (?:だ|です)', 0],
  ['(?:だ|で|じゃ)(?: は| も)? (?:ある|ござる)', COPULA],
  ['(?:だ|で|じゃ)(?: は| も)? ない', COPULA | Feature.Negative],
  ['(?:は )?ある(?= ます ん)', 0],
  ['(?:は |も )?ない|ぬ|ず|まい', Feature.Negative],
  ['ん(?! [がはをも])', Feature.Negative],
  ['だ|です', COPULA],
  ['ます', 0],
  ['た', Feature.Past],
  ['たち|達|ら|等', Feature.Plural],
  ['さん|くん|君|ちゃん|様|さま|氏', 0],
];
const INFLECTION = new RegExp(`(?:${INFLECTIONS.map(([lemmas]) => `(${lemmas})`).join('|')})(?: |$)`, 'y');
const QUESTION = /^(?:か|かい|かしら|かな|だい)$/;
const FINAL = /^(?:よ|ね|わ|ぞ|ぜ|さ|な|なあ|の|もの|もん)$/;
/** These follow a form that has no tense. */
const TENSELESS = /^(?:て|ば|たら|たり|だり|ながら|つつ|に|なら|で)$/;
const SPELLINGS = wordRecord<string>({
  事: 'こと',
  良い: 'よい',
  下さる: 'くださる',
  構う: 'かまう',
  無い: 'ない',
});

/** One name for each word, whichever way the stem before it has it spelt. */
function nameOf(word: Token): string {
  const { lemma, form, upos } = word;
  if (lemma === 'そう' && word.xpos?.includes('接尾')) return LOOKS;
  if (lemma === 'た' || isVoicedPast(word)) return form.endsWith('ら') ? 'たら' : 'た';
  if ((lemma === 'だ' && form === 'なら') || form === 'なきゃ' || form === 'なけりゃ') return form;
  return lemma === 'で' && upos === 'SCONJ' ? 'て' : (SPELLINGS[lemma] ?? lemma);
}

const isImperative = ({ xpos = '', lemma }: Token): boolean => xpos.includes('命令') && lemma !== 'ます';

/** What an ending follows. */
export interface Host {
  /** Whether it makes a clause with no copula. */
  isPredicate: boolean;
  /** Whether it ends a sentence. */
  isLast: boolean;
  slot: string;
}

/** Sets the part of each word of an ending, and returns its features. */
export function readEnding(ending: readonly Node[], { isPredicate, isLast, slot }: Host): number {
  const names = ending.map(({ word }) => nameOf(word));
  if (names[0] === 'ない' && names[1] === 'で') names[1] = 'て';
  // ような and みたいな compare.
  for (const [index, { word }] of ending.entries())
    if (word.form === 'な' && /^(?:よう|みたい)$/.test(names[index - 1])) names[index] = 'な';
  const text = names.join(' ');
  let features = isPredicate ? Feature.Clause : 0;
  let isTensed = ending.length > 0 || slot === '' || !isPredicate;
  if (!ending.length && slot === 'imperative') features |= Feature.Command;
  for (let index = 0, offset = 0; index < names.length; ) {
    INFLECTION.lastIndex = offset;
    const match = INFLECTION.exec(text);
    const { word } = ending[index];
    const length = match ? match[0].trim().split(' ').length : 1;
    let part = Part.Inflection;
    if (match) {
      const found = INFLECTIONS[match.findIndex((group, at) => at > 0 && group !== undefined) - 1][1];
      // After a noun or before one, な is no more than a link.
      const isLink = found === COPULA && word.form === 'な' && index + 1 === names.length;
      if (!isLink) features |= found;
      const last = ending[index + length - 1].word;
      if (isImperative(last)) features |= Feature.Command;
      isTensed = !/^(?:で|なく|ず)$/.test(last.form);
    } else if (isLast && QUESTION.test(names[index]) && names.slice(index + 1).every((name) => FINAL.test(name))) {
      features |= Feature.Question | Feature.Clause;
    } else if (isLast && word.upos === 'PART' && FINAL.test(names[index])) {
      if (word.feats?.includes('Polarity=Neg')) features |= Feature.Negative | Feature.Command;
    } else {
      part = Part.Marker;
      const follows = !index || ending[index - 1].part === Part.Inflection;
      if (follows && TENSELESS.test(names[index]) && !(names[index] === 'なら' && isPredicate)) isTensed = false;
    }
    for (const end = index + length; index < end; offset += names[index++].length + 1) {
      ending[index].part = part;
      if (names[index] === 'ます' || names[index] === 'です') features |= Feature.Polite;
    }
  }
  if (isLast && isPredicate && names.at(-1) === 'て') {
    (ending.at(-1) as Node).part = Part.Inflection;
    features |= Feature.Command;
  }
  if (!(features & Feature.Clause)) return features & (Feature.Plural | Feature.Negative);
  const isAddressed = features & ADDRESS;
  return isTensed && !isAddressed ? features | Feature.Tensed : features;
}
