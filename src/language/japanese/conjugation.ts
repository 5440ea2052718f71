/** The forms of verbs, adjectives and auxiliaries, as IPADIC divides words: 書い is a word, and so is た. */

import { memoize } from '../../base/memo.js';
import type { Token } from '../../tree/sentence.js';

/** Each slot with the conjugation form that names it in XPOS. One spelling may serve several slots, as 食べ does. */
const SHAPES = {
  '': '基本形',
  /** Before ない. */
  negative: '未然形',
  /** Before ず and ぬ. */
  zu: '未然ヌ接続',
  /** Before れる and せる. */
  passive: '未然レル接続',
  /** Before う. */
  volitional: '未然ウ接続',
  /** Before ます; an adjective's adverbial form. */
  continuative: '連用形',
  /** Before た, たら and たり. */
  past: '連用タ接続',
  te: '連用テ接続',
  /** Before ば. */
  conditional: '仮定形',
  imperative: '命令ｅ',
  /** Before そう and すぎる. */
  stem: 'ガル接続',
};
export type Slot = keyof typeof SHAPES;
export const SLOTS = Object.keys(SHAPES) as Slot[];
const SLOT_OF_SHAPE = new Map(SLOTS.map((slot) => [SHAPES[slot], slot]));

/** The slot of a noun that する makes a verb. No true verb can stand there. */
export const BEFORE_SURU = 'verbal-noun';
export const VERBAL_NOUN = '名詞-サ変接続';

/** Endings in the order of `SLOTS`. `-` is the bare stem, and `x` a form that does not exist. */
const ENDINGS: Record<string, string> = {
  '五段・カ行イ音便': 'く か か か こ き い い け け き',
  '五段・カ行促音便': 'く か か か こ き っ っ け け き',
  '五段・カ行促音便ユク': 'く か か か こ き x x け け き',
  '五段・ガ行': 'ぐ が が が ご ぎ い い げ げ ぎ',
  '五段・サ行': 'す さ さ さ そ し し し せ せ し',
  '五段・タ行': 'つ た た た と ち っ っ て て ち',
  '五段・ナ行': 'ぬ な な な の に ん ん ね ね に',
  '五段・バ行': 'ぶ ば ば ば ぼ び ん ん べ べ び',
  '五段・マ行': 'む ま ま ま も み ん ん め め み',
  '五段・ラ行': 'る ら ら ら ろ り っ っ れ れ り',
  '五段・ラ行アル': 'る x ら x ろ り っ っ れ れ り',
  '五段・ラ行特殊': 'る ら ら ら ろ い っ っ れ い り',
  '五段・ワ行促音便': 'う わ わ わ お い っ っ え え い',
  '五段・ワ行ウ音便': 'う わ わ わ お い う う え え い',
  一段: 'る - - - よ - - - れ ろ -',
  '一段・クレル': 'る - - - よ - - - れ - -',
  '一段・得ル': 'る x x x x x x x れ x x',
  'カ変・来ル': 'る - - - よ - - - れ い -',
  'カ変・クル': 'くる こ こ こ こよ き き き くれ こい き',
  'サ変・スル': 'する し せ さ しよ し し し すれ しろ し',
  'サ変・−スル': 'する し せ さ しよ し し し すれ しろ し',
  'サ変・−ズル': 'ずる じ ぜ ぜ じよ じ じ じ ずれ じろ じ',
  '形容詞・アウオ段': 'い く から x かろ く かっ く けれ x -',
  '形容詞・イ段': 'い く から x かろ く かっ く けれ x -',
  '形容詞・イイ': 'いい よく よから x よかろ よく よかっ よく よけれ x よさ',
  '特殊・タイ': 'い く x x かろ く かっ く けれ x -',
  '特殊・ナイ': 'い く x x かろ く かっ く けれ x さ',
  '特殊・マス': 'す x せ x しょ x し し すれ せ x',
  '特殊・デス': 'す x x x しょ x し し x x x',
  '特殊・ダ': 'だ で x x だろ で だっ x なら x x',
};
const TYPES = new Map(
  Object.entries(ENDINGS).map(([type, row]) => [
    type,
    row.split(' ').map((ending) => (ending === 'x' ? undefined : ending.replace('-', ''))),
  ]),
);

/** Conjugation types by the end of the dictionary form, for words that have no IPADIC tag. The first match holds. */
const VERB_SPELLINGS: [RegExp, string][] = [
  [/(?<![こさゆか])する$|^為る$/, 'サ変・スル'],
  [/(?<![出])来る$/, 'カ変・来ル'],
  [/(?:^|[てで])くる$/, 'カ変・クル'],
  [/(?:行|逝|^い|[てで]い)く$/, '五段・カ行促音便'],
  [/(?:くださ|下さ|なさ|いらっしゃ|おっしゃ|ござ)る$/, '五段・ラ行特殊'],
  [/^[問請乞]う$/, '五段・ワ行ウ音便'],
  [/^(?:く|呉)れる$/, '一段・クレル'],
  [/(?:しゃべ|すべ|かえ|はい|はし|にぎ|かぎ|[混交]じ|いじ|ねじ|^し)る$/, '五段・ラ行'],
  [/[いきぎしじちにひびみりえけげせぜてでねへべめれ見居着寝出似煮得経来]る$/, '一段'],
  [/る$/, '五段・ラ行'],
  [/る$/, '一段'],
  [/く$/, '五段・カ行イ音便'],
  [/ぐ$/, '五段・ガ行'],
  [/す$/, '五段・サ行'],
  [/つ$/, '五段・タ行'],
  [/ぬ$/, '五段・ナ行'],
  [/ぶ$/, '五段・バ行'],
  [/む$/, '五段・マ行'],
  [/う$/, '五段・ワ行促音便'],
];

const ADJECTIVE_SPELLINGS: [RegExp, string][] = [
  [/^いい$/, '形容詞・イイ'],
  [/(?<!きれ|嫌|きら|みた)い$/, '形容詞・アウオ段'],
];

export interface Conjugation {
  tag: string;
  type: string;
  shape: string;
  /** The word's spelling in each of `SLOTS`. */
  forms: readonly (string | undefined)[];
}

const CONJUGATED_XPOS = /^(.+?)-((?:五段|一段|カ変|サ変|形容詞|特殊)・[^-]+|一段)-(.+)$/;

function formsOf(lemma: string, type: string): (string | undefined)[] {
  const endings = TYPES.get(type === '五段・ラ行' && /^[あ有在]る$/.test(lemma) ? '五段・ラ行アル' : type);
  if (!endings?.[0] || !lemma.endsWith(endings[0])) return [];
  const stem = lemma.slice(0, -endings[0].length);
  return endings.map((ending) => (ending === undefined ? undefined : stem + ending));
}

function conjugationOfXpos(lemma: string, xpos: string): Conjugation | null {
  const [, tag, type, shape] = CONJUGATED_XPOS.exec(xpos) ?? [];
  // Out of context, IPADIC takes these for rare verbs of the same spelling, such as 擦る.
  if (!type || (shape === SHAPES[''] && type === '五段・ラ行' && (lemma === 'する' || lemma === 'くる'))) return null;
  return { tag, type, shape, forms: formsOf(tag === VERBAL_NOUN ? `${lemma}する` : lemma, type) };
}

const conjugationsByXpos = memoize((xpos) => memoize((lemma) => conjugationOfXpos(lemma, xpos)));

function conjugationOfSpelling({ form, lemma, upos }: Token): Conjugation | undefined {
  const isAdjective = upos !== 'VERB';
  const guess = isAdjective ? ADJECTIVE_SPELLINGS : VERB_SPELLINGS;
  // The spelling of a verb in る leaves its class in doubt, but the form in hand may rule one out.
  const type = guess.find(([end, each]) => end.test(lemma) && formsOf(lemma, each).includes(form))?.[1];
  if (!type) return undefined;
  const forms = formsOf(lemma, type);
  // Of the slots that share a spelling, these are the commonest.
  const slot = (['', 'continuative', ...SLOTS] as Slot[]).find((each) => forms[SLOTS.indexOf(each)] === form) ?? '';
  return { tag: isAdjective ? '形容詞-自立' : '動詞-自立', type, shape: SHAPES[slot], forms };
}

/** How a word conjugates, if it does. */
export function conjugationOf(word: Token): Conjugation | undefined {
  const { lemma, upos, xpos = '' } = word;
  if (upos !== 'VERB' && upos !== 'ADJ' && upos !== 'AUX') return undefined;
  if (xpos.startsWith('名詞') && !xpos.includes('スル')) return undefined;
  return conjugationsByXpos(xpos)(lemma) ?? conjugationOfSpelling(word);
}

function isVerbalNoun({ form, lemma, upos, xpos }: Token): boolean {
  return (
    upos === 'VERB' &&
    (xpos ? xpos.startsWith('名詞') && !xpos.includes('スル') : form === lemma && !/[ぁ-ん]$/.test(form))
  );
}

/** A word's slot. A contracted or classical form has IPADIC's name for it. */
export function inflectionOf(word: Token): string {
  if (isVerbalNoun(word)) return BEFORE_SURU;
  const shape = conjugationOf(word)?.shape ?? SHAPES[''];
  return SLOT_OF_SHAPE.get(shape) ?? (shape.startsWith('命令') ? 'imperative' : shape);
}

/** The word as it stands in a slot, if it can. */
export function conjugate(word: Token, slot: Slot, conjugation = conjugationOf(word)): Token | undefined {
  const form = conjugation?.forms[SLOTS.indexOf(slot)];
  if (!conjugation || !form) return undefined;
  const { lemma, upos, feats } = word;
  const token: Token = { form, lemma, upos, xpos: `${conjugation.tag}-${conjugation.type}-${SHAPES[slot]}` };
  if (feats) token.feats = feats;
  return token;
}
