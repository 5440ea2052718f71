/** What Japanese particles and formal nouns mean, and the usual ones for each sense. */

import { CAUSEE, Feature, Person } from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import { type Focus, type Marking, type Senses, sensesOf, senseTable, settled, type UsualMarkers } from '../senses.js';
import { valueIn } from '../values.js';
import { wordSet } from '../word-table.js';
import { personOfNoun, personOfPronoun } from './persons.js';

const OF_PHRASES = senseTable(`- は が を も: Core; の: Of Core At For About From To;
  に: To At For Agent When From; へ: To For; で: At Scene Means Because While; から: From After Because; まで: Until To;
  までに: Until Before; と: With And As Core To; と一緒に とともに と共に: With; や とか: And Or; か: Or; より: Than From;
  について に関して に関する につき: About; によって により: Agent Means Because; として: As; にとって: For To;
  のよう のような のように: As; のため: For Because; のせい のおかげ: Because; 経由: Means; の中 のなか 内: At Scene To Between Of;
  の上: Above; の下: Under; の前: Front Before; の後ろ: Behind; の後 のあと: After Behind; の外: Outside;
  の横 のそば の側 の隣 のとなり の近く の周り のまわり: Near; の間 のあいだ: Between While; の最中: While;
  のとき の時: When At`);

const OF_CLAUSES = senseTable(`こと の という ということ というの: Core Of About; と: Core When If; ように: For Core As;
  ため ために: For Because; に には のには: For Core Of; のに: But For; とき 時 ころ 頃 際: When; 場合: If When;
  たら: If When; ば なら: If; ながら つつ: While And But; 間 あいだ うち: While; 前: Before; 後 あと: After;
  てから でから: After; まで: Until; ので から: Because; が けど けれど けれども ものの: But And; ても でも: But If;
  て で: And After Because Means While; し: And Because; たり だり: And Or; か のか: Core Whether Or;
  かどうか: Whether; より: Than`);

const DATE = /^(?:.曜日?|[時月年日朝夜春夏秋冬])$/;
const [JOINED, LINKED, ADNOMINAL, DATED] = ['And', 'And While Because', 'Of Core', 'When Core'].map(sensesOf);
const COMPLEMENT = settled('Core To');
const RECIPIENT = settled('To Core');
const ASKED = settled('To Core From');
const GIVER = settled('From');
const RECEIVES = wordSet('もらう 貰う いただく 頂く 借りる 習う 教わる');
const FOCUS = /(?<=.)(?:[はも]|しか)$|だけ|のみ|^しか$|(?:^で)?(?:さえ|すら)/g;
/** The particle after a noun that serves as a marker adds little: の前に, の前で, の前の. */
const LAST_PARTICLE = /(?<=.)[にでのへをがは]$/;

export function senses({ markers, relation, features, context }: Marking): Senses | undefined {
  const isClause = features & Feature.Clause;
  if (relation === CAUSEE || (isClause && /^(?:ほしい|欲しい)$/.test(context?.governor.lemma ?? ''))) return COMPLEMENT;
  // The conditional たら is read as a marker, and the continuative form has none.
  if (isClause && !markers) return features & Feature.Tensed ? ADNOMINAL : LINKED;
  if (!isClause && relation === 'conj' && markers === 'と') return JOINED;
  if (!isClause && context && /^には?$/.test(markers)) {
    if (DATE.test(context.head.lemma) || /^(?:Date|Month|Time)$/.test(valueIn(context.head)?.kind ?? '')) return DATED;
    const isPerson = (personOfPronoun(context.head.lemma) || personOfNoun(context.head, false)) !== Person.Thing;
    if (isPerson && RECEIVES.has(context.governor.lemma)) return GIVER;
    if (isPerson && context.setting & Setting.BesideObject)
      return context.governor.lemma === '聞く' ? ASKED : RECIPIENT;
  }
  const table = isClause ? OF_CLAUSES : OF_PHRASES;
  const plain = markers.replace(FOCUS, '');
  return table.get(markers) ?? table.get(plain) ?? table.get(plain.replace(LAST_PARTICLE, ''));
}

export function focus({ markers, features }: Marking): Focus | undefined {
  if (features & Feature.Clause) return undefined;
  if (/だけ|のみ|しか/.test(markers)) return 'only';
  if (/さえ|すら/.test(markers)) return 'even';
  return /^[にとへ]?も$/.test(markers) ? 'also' : undefined;
}

export const PARTICLES: UsualMarkers = {
  At: 'で,に',
  Scene: 'で',
  To: 'に',
  For: 'の ため に',
  Agent: 'に,によって',
  From: 'から',
  With: 'と,で',
  Means: 'で',
  About: 'について',
  Than: 'より',
  As: 'として',
  Near: 'の 近く で,の 近く に',
  Under: 'の 下 で,の 下 に',
  Above: 'の 上 で,の 上 に',
  Behind: 'の 後ろ で,の 後ろ に',
  Front: 'の 前 で,の 前 に',
  Outside: 'の 外 で,の 外 に',
  Between: 'の 間 に',
  Before: 'の 前 に',
  After: 'の 後 で',
  While: 'の 間 に',
  When: 'に',
  Until: 'まで',
  Because: 'の ため に',
  And: 'と',
  Or: 'か',
};

export const CONJUNCTIONS: UsualMarkers = {
  For: 'ため に',
  Before: '前 に',
  After: 'て から',
  While: '間 に',
  When: 'とき',
  Until: 'まで',
  Because: 'ので',
  If: 'ば',
  But: 'が',
  And: 'て',
  Or: 'か',
  Whether: 'か',
  Than: 'より',
  Means: 'て',
};
