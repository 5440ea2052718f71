import type { Draft } from '../../src/tree/example.js';

/** A pair with given words and links, so that a test does not depend on the aligner. Its id is its English text. */
export function linked(en: string, ja: string, links: string, more: Partial<Draft> = {}): Draft {
  const text = en.replace(/ (?=[.?,]|n't)/g, '');
  return {
    id: text,
    source: { lang: 'en', text, tokens: en.split(' ') },
    target: { lang: 'ja', text: ja.replaceAll(' ', ''), tokens: ja.split(' ') },
    links: links.split(' ').map((link) => link.split('-').map(Number) as [number, number]),
    supplied: ['units'],
    ...more,
  };
}

export const SHOP = [
  linked('How much is that red umbrella ?', 'あの 赤い 傘 は いくら です か 。', '0-4 1-4 2-5 3-0 4-1 5-2 6-7'),
  linked('How much is that small camera ?', 'あの 小さい カメラ は いくら です か 。', '0-4 1-4 2-5 3-0 4-1 5-2 6-7'),
  linked("I do n't buy umbrellas .", '私 は 傘 を 買い ませ ん 。', '0-0 2-6 3-4 4-2 5-7'),
  linked('I bought a CD .', '私 は ＣＤ を 買い まし た 。', '0-0 1-4 3-2 4-7'),
];

const NOUNS = Object.entries({ dog: '犬', cat: '猫', horse: '馬', bird: '鳥', cow: '牛', fish: '魚' });
const ADJECTIVES = Object.entries({ big: '大きい', small: '小さい', white: '白い', black: '黒い', young: '若い' });
const VERBS = Object.entries({ saw: '見', bought: '買っ', sold: '売っ', found: '見つけ' });

/** 120 sound pairs, in which every word recurs. */
export const ANIMALS = NOUNS.flatMap((noun) =>
  ADJECTIVES.flatMap((adjective) =>
    VERBS.map((verb) =>
      linked(
        `I ${verb[0]} a ${adjective[0]} ${noun[0]} .`,
        `私 は ${adjective[1]} ${noun[1]} を ${verb[1]} た 。`,
        '0-0 1-5 3-2 4-3 5-7',
      ),
    ),
  ),
);
