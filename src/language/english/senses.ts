/** What English prepositions and conjunctions mean, and the usual one for each sense. */

import { Feature } from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import { type Marking, type Senses, sensesOf, senseTable, settled, type UsualMarkers } from '../senses.js';
import { valueIn } from '../values.js';
import { NounClass, nounClass } from './lexicon.js';

const OF_PHRASES = senseTable(`-: Core Of; 's ': Of Core; of: Of About From; in: At Scene To Of Means While After When;
  on upon: At To Of About Above Means When; at: At Scene To When; inside insideof within: At Between While; into: To At;
  onto: To Above; to toward towards: To For Until; for: For To While Because Of; from: From Because;
  outof: From Outside Between; since: From After; with: With Means Because About; togetherwith alongwith: With;
  by: Agent Means Near Until Before; through via: Means While; about concerning regarding: About; than: Than;
  as like: As; near closeto beside nextto: Near; around: Near At; under below beneath underneath: Under;
  above ontopof: Above; over: Above About While; behind: Behind; infrontof: Front; before priorto: Before Front;
  after: After; outside outsideof: Outside; between among: Between; during throughout: While; until till upto: Until;
  becauseof dueto owingto thanksto: Because; but despite inspiteof: But; and aswellas: And; or: Or`);

const OF_CLAUSES = senseTable(`that: Core Of; which who whom: Of; to forto: Core Of For; inorderto sothat soasto: For;
  for: For Because Of; of: Of About Core; about: About; when whenever once: When If; assoonas: When After;
  while: While But When; as: Because When While As; before: Before; after: After; until till: Until;
  because so: Because; since: Because After From; if: If Whether; unless incase aslongas: If; whether: Whether;
  but though although yet evenif eventhough: But; and: And; or: Or; by: Means; than: Than`);

const [PARTICIPLE, BARE_CLAUSE] = ['Core Of And While When Because', 'Core Of'].map(sensesOf);
const [UNJOINED, QUESTION] = ['Core', 'Whether'].map(sensesOf);

const [SCENE, AGENT, DATED] = ['Scene', 'Agent', 'When Of Core'].map(settled);
const INQUIRING = /^(?:know|wonder|ask|check|doubt|see|determine)$/;
const PLACES = [NounClass.Location, NounClass.Artifact, NounClass.Group];
/** The place that goes with one of these is where its object is, or ends up. */
const PLACING =
  /^(?:put|place|set|lay|leave|keep|hang|store|save|insert|add|include|throw|drop|hide|plant|pour|have|build|install|aim|point|enter|create|load|specify)$/;

/** What a vague marker means beside some words. */
function inContext(markers: string, { head, governor, setting }: NonNullable<Marking['context']>): Senses | undefined {
  const kind = nounClass(head);
  if (valueIn(head) && head.upos === 'NOUN' && /^(?:in|on|at)$/.test(markers)) return DATED;
  if (markers === 'by' && setting & Setting.UnderPassive && kind === NounClass.Person) return AGENT;
  const isPlace = markers === 'in' || markers === 'at' ? PLACES.includes(kind) : !markers && head.lemma === 'where';
  return isPlace && setting & Setting.BesideObject && !PLACING.test(governor.lemma) ? SCENE : undefined;
}

export function senses({ markers, relation, features, context }: Marking): Senses | undefined {
  if (!(features & Feature.Clause))
    return (context && inContext(markers, context)) ?? OF_PHRASES.get(markers.toLowerCase());
  if (markers === 'if' && relation === 'ccomp' && INQUIRING.test(context?.governor.lemma ?? '')) return QUESTION;
  if (markers) return OF_CLAUSES.get(markers.toLowerCase());
  if (relation === 'ccomp' && context && context.setting & Setting.Asks) return QUESTION;
  // All conjuncts but the last two go without a conjunction.
  if (relation === 'conj' || relation === 'parataxis') return UNJOINED;
  return features & Feature.Tensed ? BARE_CLAUSE : PARTICIPLE;
}

export const PREPOSITIONS: UsualMarkers = {
  Of: 'of',
  At: 'in,at,on',
  To: 'to,in,on,at',
  For: 'for',
  Agent: 'by',
  From: 'from',
  With: 'with',
  Means: 'with,by',
  About: 'about',
  Than: 'than',
  As: 'as',
  Near: 'near',
  Under: 'under',
  Above: 'on,above',
  Behind: 'behind',
  Front: 'in front of,before',
  Outside: 'outside',
  Between: 'between,during',
  Before: 'before',
  After: 'after',
  While: 'during',
  When: 'on,in,at',
  Until: 'until,to',
  Because: 'because of,for',
};

export const CONJUNCTIONS: UsualMarkers = {
  For: 'to,so that',
  Before: 'before',
  After: 'after',
  While: 'while',
  When: 'when',
  Until: 'until',
  Because: 'because',
  If: 'if',
  But: 'although',
  Whether: 'whether',
  Than: 'than',
};

export const COORDINATORS: UsualMarkers = { And: 'and', Or: 'or', But: 'but' };
