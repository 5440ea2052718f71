/** Cuts stems, frames and templates out of examples. */

import { mix } from '../../base/hash.js';
import { ascending, sortFew } from '../../base/lists.js';
import { Feature, Flag, Part, partOf, personOf, RELATIONS, relationIndex, Zone, zoneOf } from '../../corpus/grammar.js';
import { COST_STEP } from '../../corpus/lexicon.js';
import { type Nuclei, roleOf, wordsOf } from '../../corpus/nuclei.js';
import { INFLECTION, NO_STRING, type Side, VALUE } from '../../corpus/side.js';
import { type Frame, type NucleusWord, roleZone } from '../../language/grammar.js';
import type { Meanings } from '../../treematch/meanings.js';
import { Bond, isMinor, type Pair } from './pair.js';
import {
  type Citation,
  type Framework,
  type Marks,
  NO_MARKS,
  NO_PIECES,
  type Original,
  type Piece,
  type Slot,
  type Template,
} from './pieces.js';
import { type Additions, adheres, BOUND, isBound, isNominalised, Selection, shiftOf, stemCost } from './selection.js';
import { headwordOf } from './table/keys.js';
import type { TargetTypes } from './word-types.js';

const OWN_SOURCE = [0];

/** What a template keeps of a source nucleus, before its links are known. */
export function originalIn(tree: Nuclei, nucleus: number, isLinked: boolean): Original {
  return {
    lemma: tree.lemma[nucleus],
    headword: headwordOf(tree, nucleus),
    frame: tree.frame[nucleus],
    marks: tree.marks[nucleus],
    marker: tree.marker[nucleus],
    relation: tree.relation(nucleus),
    category: tree.category(nucleus),
    meaning: tree.meaning(nucleus),
    host: 0,
    isLinked,
    isMinor: false,
  };
}

/** What a nucleus's stem stands for, if it is a number or is carried over. */
function stemValue(side: Side, example: number, tree: Nuclei, nucleus: number): string | undefined {
  const start = side.starts[example];
  const valued = wordsOf(tree, [nucleus], Part.Head, Part.Stem).find(
    (word) => side.field(start + word, VALUE) !== NO_STRING,
  );
  return valued === undefined ? undefined : side.text(start + valued, VALUE);
}

export class Cutter {
  readonly selection: Selection;

  constructor(
    readonly pair: Pair,
    readonly types: TargetTypes,
    private readonly meanings: Meanings,
  ) {
    this.selection = new Selection(pair);
  }

  /** A frame that the grammar built, or that was just cut, with all that the search asks of it. */
  frameworkOf(
    frame: Frame,
    adherents = NO_PIECES,
    isElliptical = false,
    citation?: Citation,
    marker?: number,
  ): Framework {
    const { types } = this;
    const relation = relationIndex(frame.relation);
    const zone = roleZone(frame);
    let identity = mix(mix(mix(mix(relation, zone), frame.features), frame.subjectZone), Number(isElliptical));
    let markers = '';
    for (const word of frame.words) {
      identity = mix(identity, types.of(word).neutral);
      if (word.part === Part.Marker) markers += word.token.form;
    }
    for (const { stem, framework, isBound } of adherents)
      identity = mix(mix(identity, isBound ? BOUND : stem.lemma), framework.role);
    const role = roleOf(relation, zone, marker ?? types.markerOf(frame.words));
    const senses = types.language.grammar?.senses({ markers, relation: frame.relation, features: frame.features });
    return {
      frame,
      identity,
      relation,
      role,
      markers,
      senses,
      adherents,
      isElliptical,
      ownStem: undefined,
      absorbedCost: undefined,
      citation,
      built: undefined,
    };
  }

  /** The frame of a target nucleus of the pair in hand. */
  framework(nucleus: number, citation: Citation): Framework {
    const { pair } = this;
    const { target, targetSide, example } = pair;
    const layout = target.layout[nucleus];
    const features = target.features[nucleus] & ~Feature.QuestionMark;
    const words = this.words(nucleus, Part.Inflection, Part.Marker);
    const lastOfStem = wordsOf(target, [nucleus], Part.Head, Part.Stem).at(-1) as number;
    const subject = target.subject(nucleus);
    const needsSubject = this.types.language.grammar?.needsSubject ?? false;
    const usualZone = needsSubject ? Zone.Subject : Zone.Front;
    const frame: Frame = {
      words,
      inflection: targetSide.text(targetSide.starts[example] + lastOfStem, INFLECTION),
      features,
      relation: nucleus === target.root ? 'root' : RELATIONS[target.relation(nucleus)],
      zone: layout & Flag.Subject ? usualZone : zoneOf(layout),
      flags: layout & (Flag.Subject | Flag.Determiner),
      subjectZone: subject < 0 || !needsSubject ? usualZone : zoneOf(target.layout[subject]),
    };
    let adherents = NO_PIECES;
    for (let below = target.firstDependent[nucleus]; below >= 0; below = target.nextSibling[below]) {
      if (!adheres(pair, below)) continue;
      const adherent = this.piece(below, citation, NO_PIECES, OWN_SOURCE);
      adherent.isBound = isBound(pair, below);
      adherents = adherents.concat(adherent);
    }
    const isElliptical = needsSubject && subject < 0 && (features & Feature.Tensed) !== 0;
    return this.frameworkOf(frame, adherents, isElliptical, citation, target.marker[nucleus]);
  }

  marks(nucleus: number, citation: Citation): Marks {
    const { target } = this.pair;
    if (!target.marks[nucleus]) return NO_MARKS;
    const words = this.words(nucleus, Part.Punctuation, Part.Punctuation);
    return {
      words,
      identity: target.marks[nucleus],
      asks: (target.features[nucleus] & Feature.QuestionMark) !== 0,
      citation,
    };
  }

  cite(kind: Citation['kind'], nuclei: readonly number[], first: Part, last: Part): Citation {
    const own = wordsOf(this.pair.source, nuclei, first, last);
    // A frame that has no words shows in the form of its stem.
    return {
      example: this.pair.example,
      kind,
      source: own.length ? own : wordsOf(this.pair.source, nuclei, Part.Head, Part.Stem),
    };
  }

  /** The translation of some source nuclei of the pair in hand, if they have one by themselves. See `Selection.select`. */
  template(members: readonly number[], root: number, additions: Additions, keepsFrame: boolean): Template | undefined {
    const { pair, selection } = this;
    if (!selection.select(members, root, additions, keepsFrame)) return undefined;
    const { source, target, sourceSide, targetSide, example } = pair;
    const { top, taken, needsOwnFrame } = selection;
    let [forwardCost, backwardCost] = [0, 0];
    for (const member of members) backwardCost += stemCost(sourceSide, example, source, member);
    for (let nucleus = 0; nucleus < target.size; nucleus++)
      if (taken[nucleus]) forwardCost += stemCost(targetSide, example, target, nucleus);
    if (forwardCost + backwardCost === Infinity) return undefined;
    const originals = members.map((member) => this.original(member, root));
    const others = members.filter((member) => member !== root);
    const words = wordsOf(source, [root], Part.Head, Part.Stem).concat(
      wordsOf(source, others, Part.Head, Part.Punctuation),
    );
    const citation: Citation = { example, kind: 'fragment', source: sortFew(words, ascending) };
    const slots = this.slots(members);
    const hasOwnFrame = selection.hasOwnFrame(root);
    return {
      top: this.grow(top, members, root, originals, citation),
      originals,
      root: members.indexOf(root),
      slots,
      hasOwnFrame,
      needsOwnFrame,
      shift: shiftOf(pair, root, top),
      isNominalised: isNominalised(pair, root, top),
      isStree: hasOwnFrame && members.length > 1 && this.isWhole(members),
      governor: source.governor[root] < 0 ? 0 : source.lemma[source.governor[root]],
      forwardCost: forwardCost * COST_STEP,
      backwardCost: backwardCost * COST_STEP,
    };
  }

  /** The whole target of a dictionary entry. */
  whole(citation: Citation, nucleus = this.pair.target.root): Piece {
    const { target } = this.pair;
    const dependents: Piece[] = [];
    for (let below = target.firstDependent[nucleus]; below >= 0; below = target.nextSibling[below])
      dependents.push(this.whole(citation, below));
    const piece = this.piece(nucleus, citation, dependents, OWN_SOURCE);
    [piece.framework.adherents, piece.isLinked] = [[], true];
    return piece;
  }

  private grow(
    nucleus: number,
    members: readonly number[],
    root: number,
    originals: Original[],
    citation: Citation,
  ): Piece {
    const { pair, selection } = this;
    const { target, from } = pair;
    let dependents = NO_PIECES;
    for (let below = target.firstDependent[nucleus]; below >= 0; below = target.nextSibling[below])
      if (selection.taken[below]) dependents = dependents.concat(this.grow(below, members, root, originals, citation));
    const twin = members.findIndex((member) => this.isTwin(member, nucleus));
    const sources = [
      twin >= 0 ? twin : members.includes(from[nucleus]) ? members.indexOf(from[nucleus]) : members.indexOf(root),
    ];
    for (let index = 0; index < members.length; index++) {
      const translation = pair.into[members[index]];
      const isOwn = (translation >= 0 ? translation : originals[index].host) === nucleus;
      if (isOwn && index !== sources[0]) sources.push(index);
    }
    const isTop = nucleus === selection.top;
    const piece = this.piece(
      nucleus,
      citation,
      dependents,
      sources,
      isTop ? this.cite('frame', [root], Part.Inflection, Part.Punctuation) : citation,
    );
    piece.isTwin = twin >= 0;
    piece.isBound = !piece.isLinked && isBound(pair, nucleus);
    const { frame, adherents, citation: cited, ownStem } = piece.framework;
    if (adherents.some(({ site }) => selection.taken[site])) {
      const others = adherents.filter(({ site }) => !selection.taken[site]);
      piece.framework = this.frameworkOf(frame, others, false, cited, target.marker[nucleus]);
      piece.framework.ownStem = ownStem;
    }
    return piece;
  }

  private piece(
    nucleus: number,
    citation: Citation,
    dependents: readonly Piece[],
    sources: number[],
    ofFrame = citation,
  ): Piece {
    const { target, bond } = this.pair;
    const layout = target.layout[nucleus];
    const words = this.words(nucleus, Part.Head, Part.Stem);
    const stem = {
      words,
      category: target.category(nucleus),
      lemma: target.lemma[nucleus],
      flags: layout & (Flag.Asks | Flag.Denies),
      person: personOf(layout),
      citation,
      isCopied: false,
      isUntranslated: false,
    };
    const framework = this.framework(nucleus, ofFrame);
    framework.ownStem = stem;
    return {
      stem,
      framework,
      marks: this.marks(nucleus, ofFrame),
      dependents,
      site: nucleus,
      sources,
      isLinked: bond[nucleus] !== Bond.Loose,
      isTwin: false,
      isBound: false,
    };
  }

  private isTwin(member: number, nucleus: number): boolean {
    const { source, target, sourceSide, targetSide, example, from, bond, group } = this.pair;
    if (bond[nucleus] !== Bond.Stem || from[nucleus] !== group[member]) return false;
    const value = stemValue(sourceSide, example, source, member);
    return value !== undefined && value === stemValue(targetSide, example, target, nucleus);
  }

  private original(member: number, root: number): Original {
    const { source, into, absorber } = this.pair;
    const { top, taken } = this.selection;
    const siteOf = (nucleus: number): number => (into[nucleus] >= 0 ? into[nucleus] : absorber[nucleus]);
    let above = member;
    while (above >= 0 && above !== root && siteOf(above) < 0) above = source.governor[above];
    const isClause = above === root && source.features[root] & Feature.Clause;
    const original = originalIn(source, member, siteOf(member) >= 0);
    original.host = above < 0 || isClause || !taken[siteOf(above)] ? top : siteOf(above);
    original.isMinor = isMinor(source, member);
    return original;
  }

  private slots(members: readonly number[]): Slot[] {
    const { source, target, into } = this.pair;
    const { taken } = this.selection;
    const slots: Slot[] = [];
    for (const [governor, member] of members.entries()) {
      for (let below = source.firstDependent[member]; below >= 0; below = source.nextSibling[below]) {
        const rank = into[below];
        if (members.includes(below) || rank < 0 || target.governor[rank] < 0 || !taken[target.governor[rank]]) continue;
        const word = source.word[below];
        const concept = this.meanings.conceptOf(source.words.stem[word], source.words.traits[word]);
        slots.push({
          governor,
          relation: source.relation(below),
          marker: source.marker[below],
          concept,
          site: target.governor[rank],
          role: target.role(rank),
          rank,
        });
      }
    }
    return slots;
  }

  private isWhole(members: readonly number[]): boolean {
    const { source } = this.pair;
    for (let nucleus = 0; nucleus < source.size; nucleus++)
      if (!members.includes(nucleus) && members.includes(source.governor[nucleus])) return false;
    return true;
  }

  private words(nucleus: number, first: Part, last: Part): NucleusWord[] {
    const { target, targetSide, example } = this.pair;
    return wordsOf(target, [nucleus], first, last).map((word) => {
      const [origin, layout] = [targetSide.starts[example] + word, target.words.layout[word]];
      const part = partOf(layout);
      const type = this.types.at(origin);
      return {
        token: type.token,
        part,
        zone: part <= Part.Stem ? Zone.Stem : zoneOf(layout),
        deprel: targetSide.strings.text(targetSide.deprel[origin]),
        isLight: part !== Part.Head && (layout & Flag.Light) !== 0,
        origin,
        side: targetSide,
        copies: undefined,
        type,
      };
    });
  }
}
