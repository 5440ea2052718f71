/** Writes a fragment out as a tree, in a frame, and lists what of the input is still to be attached to it. */
import { mix } from '../../base/hash.js';
import { sortFew } from '../../base/lists.js';
import { Part, Person, Zone } from '../../corpus/grammar.js';
import { inZoneOrder, isSubjectFrame } from '../../language/grammar.js';
import { NO_SITE, type Piece, type Slot } from '../examples/pieces.js';
import { framePlace, stemPlace } from '../models/network/layout.js';
import type { Problem } from '../problem.js';
import type { Words } from '../scoring/words.js';
import type { Fragment, Framing } from '../sources/source.js';
import { NO_PHRASES, type Nucleus, Phrase, UNRANKED } from './phrase.js';

/** A phrase of the input that a fragment leaves open. */
export interface Opening {
  nucleus: number;
  site: number;
  /** Where the fragment's example had one like it. */
  slot: Slot | undefined;
}

/** Nearest the head first and the subject last, so that words are seldom scored beside false neighbours. */
export function openingsOf({ input: { nuclei } }: Problem, { template, inputs }: Fragment): Opening[] {
  const openings: Opening[] = [];
  for (let index = 0; index < inputs.length; index++) {
    for (let below = nuclei.firstDependent[inputs[index]]; below >= 0; below = nuclei.nextSibling[below]) {
      if (inputs.includes(below)) continue;
      const [relation, marker] = [nuclei.relation(below), nuclei.marker[below]];
      const slot = template.slots.find(
        (each) =>
          each.governor === index &&
          each.relation === relation &&
          each.marker === marker &&
          !openings.some((other) => other.slot === each),
      );
      openings.push({ nucleus: below, site: slot?.site ?? template.originals[index].host, slot });
    }
  }
  const distance = ({ nucleus }: Opening): number =>
    nuclei.isSubject(nucleus) ? nuclei.size : Math.abs(nucleus - nuclei.governor[nucleus]);
  return sortFew(openings, (a, b) => distance(a) - distance(b));
}

const sourcesOf = ({ sources }: Piece, inputs: readonly number[]): number[] =>
  sources.length === 1 ? [inputs[sources[0]]] : sources.map((index) => inputs[index]);

/** Dependents from one example keep its order. Those that came with a stem stand nearest to it, and those of a frame farthest. */
function arranged(head: Phrase, dependents: Phrase[]): Phrase[] {
  const orderOf = (phrase: Phrase): number => {
    if (phrase.rank >= 0) return phrase.rank;
    const [isLeft, isOuter] = [head.zoneOf(phrase) < Zone.Stem, phrase.nucleus.translates !== 'stem'];
    return isLeft === isOuter ? -1 : Number.MAX_SAFE_INTEGER;
  };
  return sortFew(dependents, (a, b) => head.zoneOf(a) - head.zoneOf(b) || orderOf(a) - orderOf(b));
}

export class Planter {
  constructor(
    private readonly problem: Problem,
    private readonly registry: Words,
  ) {}

  /** Nothing comes of a fragment with a stem that cannot stand in its frame. */
  plant({ top, inputs, template }: Fragment, framing: Framing): Phrase | undefined {
    return this.phraseOf(top, inputs, inputs[template.root], framing);
  }

  private phraseOf(piece: Piece, inputs: readonly number[], framed: number, framing?: Framing): Phrase | undefined {
    const framework = framing ? framing.framework : piece.framework;
    const nucleus = this.nucleusOf(piece, framing, sourcesOf(piece, inputs), framed, inputs);
    if (!nucleus) return undefined;
    const bare = new Phrase(nucleus, NO_PHRASES, piece.site, piece.site);
    if (!piece.dependents.length && !framework.adherents.length) return bare;
    const dependents: Phrase[] = [];
    for (const below of piece.dependents) {
      const phrase = this.phraseOf(below, inputs, inputs[below.sources[0]]);
      if (!phrase) return undefined;
      dependents.push(phrase);
    }
    for (const adherent of framework.adherents) {
      const own = this.nucleusOf(adherent, undefined, [framed], framed);
      if (own)
        dependents.push(new Phrase(own, NO_PHRASES, NO_SITE, framework === piece.framework ? adherent.site : UNRANKED));
    }
    return new Phrase(nucleus, dependents.length > 1 ? arranged(bare, dependents) : dependents, piece.site, piece.site);
  }

  /** A subject that comes with an idiom does not stand for the idiom's own: `I`, not `it`, for 頭が痛い. */
  private topicOf({ framework, stem }: Piece, framed: number, fragment: readonly number[] = []): Person {
    const { nuclei } = this.problem.input;
    const isPersonal = isSubjectFrame(framework.frame) && stem.person !== Person.Thing;
    const subject = isPersonal ? fragment.find((each) => nuclei.isSubject(each)) : undefined;
    return nuclei.topic(subject ?? framed);
  }

  private nucleusOf(
    piece: Piece,
    framing: Framing | undefined,
    sources: number[],
    framed: number,
    fragment?: readonly number[],
  ): Nucleus | undefined {
    const { framework, marks } = framing ?? piece;
    const isAdherent = !fragment;
    const { direction } = this.problem;
    const topic = piece.isBound ? this.topicOf(piece, framed, fragment) : piece.stem.person;
    const stem = topic === piece.stem.person ? piece.stem : direction.writer.pronoun(topic);
    const written = direction.writer.write(stem, framework);
    if (!written) return undefined;
    const words = marks.words.length ? inZoneOrder(written, marks.words) : written;
    const ids = new Array<number>(words.length);
    let headIndex = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (word.part === Part.Head) headIndex = index;
      const place = word.part > Part.Stem || isAdherent ? framePlace(sources[0]) : stemPlace(sources[0]);
      ids[index] = this.registry.idOf(direction.cutter.types.of(word), place);
    }
    const translates = !piece.isLinked ? 'nothing' : isAdherent ? 'frame' : 'stem';
    return {
      stem,
      framework,
      marks,
      head: words[headIndex].token,
      headIndex,
      words,
      ids,
      sources,
      framed,
      absorbed: framing ? framing.absorbed : -1,
      identity: mix(mix(framework.role, stem.lemma), sources[0]),
      fragment: fragment ?? sources,
      translates,
    };
  }
}
