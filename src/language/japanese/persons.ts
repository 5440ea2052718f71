/** Whom a Japanese noun or pronoun stands for. */
import { Person } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';

const PRONOUNS: [Person, RegExp][] = [
  [Person.Speakers, /^(?:(?:私|わたし|僕|ぼく|俺|おれ|あたし)(?:たち|達|ら|等|ども)|我々|われわれ|我ら)$/],
  [Person.Speaker, /^(?:私|わたし|わたくし|僕|ぼく|俺|おれ|あたし)$/],
  [Person.Hearer, /^(?:あなた|貴方|君|きみ|お前|おまえ|あんた)/],
  [Person.Others, /^(?:彼|かれ|彼女|それ)(?:ら|等|たち|達)$/],
  [Person.Female, /^彼女$/],
  [Person.Male, /^(?:彼|かれ)$/],
  [Person.Thing, /^(?:それ|これ|あれ)$/],
];
const WOMAN = /母|姉|妹|娘|妻|嫁|女|婦|姫|奥さん|おば|彼女/;
const HUMAN =
  /[父兄弟夫男人者生員手家士師長官民王客友児子主]$|息子|おじ|お[父兄]|友達|ちゃん|少年|青年|大統領|首相|教授/;

/** These are said only of one's own family. */
const HUMBLE_KIN = /^(?:[父母兄姉弟妹妻夫娘]|息子|祖[父母]|両親|家内|[叔伯][父母]|おじ|おば)$/;

export const isOwnKin = (lemma: string): boolean => HUMBLE_KIN.test(lemma);

export const personOfPronoun = (spelling: string): Person =>
  PRONOUNS.find(([, pattern]) => pattern.test(spelling))?.[0] ?? Person.None;

/** Japanese does not mark gender, so a person who is not plainly a woman is taken for a man. */
export function personOfNoun({ lemma, xpos = '' }: Token, isPlural: boolean): Person {
  if (isPlural || /^(?:人々|両親|家族|みんな)$/.test(lemma)) return Person.Others;
  if (WOMAN.test(lemma)) return Person.Female;
  return xpos.includes('人名') || (lemma.length > 1 ? HUMAN.test(lemma) : /[父兄弟夫男人]/.test(lemma))
    ? Person.Male
    : Person.Thing;
}

const ANIMAL = /^(?:[子小]?[犬猫鳥馬牛豚羊猿]|[象熊虎鹿虫]|動物|ネコ|イヌ|ねこ|いぬ|ウサギ|うさぎ|ネズミ|ライオン)$/;

export const isAnimal = ({ lemma }: Token): boolean => ANIMAL.test(lemma);

/** Whether it exists with いる, and not with ある. */
export const isAnimate = (word: Token): boolean =>
  word.upos === 'NOUN' && (isAnimal(word) || /^(?:人|人々|子供|子ども|学生|生徒|先生|少年|少女|客)$/.test(word.lemma));

const FORMS: Record<Person, string> = {
  [Person.None]: 'それ',
  [Person.Speaker]: '私',
  [Person.Speakers]: '我々',
  [Person.Hearer]: 'あなた',
  [Person.Male]: '彼',
  [Person.Female]: '彼女',
  [Person.Others]: '彼ら',
  [Person.Thing]: 'それ',
};

export const pronounOf = (person: Person): Token => ({
  form: FORMS[person],
  lemma: FORMS[person],
  upos: 'PRON',
  xpos: '名詞-代名詞-一般',
});
