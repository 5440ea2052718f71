import { expect, test } from 'vitest';
import { read } from './files.js';

const JMDICT = `<?xml version="1.0" encoding="UTF-8"?>
<!-- It's a <sample>. -->
<!DOCTYPE JMdict [
<!ELEMENT JMdict (entry*)>
<!-- An entry's "parts": ${'and so on '.repeat(7000)} -->
<!ENTITY n "noun"> <!ENTITY v1 "verb"> <!ENTITY uk "kana"> <!ENTITY rK "rare"> <!ENTITY amp "&#38;#38;">
]>
<JMdict>
<entry><k_ele><keb>食べる</keb><ke_pri>ichi1</ke_pri></k_ele><r_ele><reb>たべる</reb></r_ele>
<sense><pos>&v1;</pos><gloss>to eat</gloss></sense><sense><gloss>to live on (e.g. a salary)</gloss></sense>
<sense><gloss xml:lang="ger">essen</gloss></sense></entry>
<entry><k_ele><keb>喫する</keb></k_ele><r_ele><reb>きっする</reb></r_ele>
<sense><pos>&v1;</pos><gloss>to eat</gloss></sense></entry>
<entry><k_ele><keb>林檎</keb></k_ele><r_ele><reb>りんご</reb></r_ele>
<sense><pos>&n;</pos><misc>&uk;</misc><gloss g_type="expl">a red fruit</gloss><gloss>apple</gloss></sense></entry>
<entry><k_ele><keb>珈琲乳</keb><ke_inf>&rK;</ke_inf></k_ele><r_ele><reb>オレ</reb></r_ele>
<sense><pos>&n;</pos><gloss>coffee &amp; milk</gloss></sense></entry>
</JMdict>`;

test('usual spellings pair with glosses, and the first gloss of a common word is the newest', async () => {
  const { pairs, drafts } = await read({ JMDICT }, { langs: undefined });
  expect(pairs.map((pair) => pair.join('='))).toEqual([
    'eat=喫する',
    'apple=林檎',
    'apple=りんご',
    'coffee & milk=オレ',
    'live on=食べる',
    'eat=食べる',
  ]);
  expect(drafts.at(-1)).toMatchObject({ kind: 'dictionary', line: 9 });
});

test('the glosses are those of the wanted language', async () => {
  const { pairs, skipped } = await read({ JMDICT }, { langs: ['ja', 'de'] });
  expect([pairs, skipped]).toEqual([[['食べる', 'essen']], { 'no usable gloss': 3 }]);
  await expect(read({ JMDICT }, { langs: ['en', 'de'] })).rejects.toThrow(/this has en, ja/);
});

test('an entity is never expanded, and an undeclared one is refused', async () => {
  const a = JMDICT.replace('"noun"', 'SYSTEM "absent.txt"').replace('>apple<', '>&n;<');
  expect((await read({ a })).pairs).toContainEqual(['n', 'りんご']);
  await expect(read({ a: JMDICT.replace('&uk;', '&x;') })).rejects.toThrow(/line 15: .*undefined entity/);
});
