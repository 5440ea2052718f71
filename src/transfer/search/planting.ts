/** Writes a fragment out as a tree, in a frame, and lists what of the input is still to be attached to it. */
import { mix } from '../../base/hash.js';
import { Flag, Part, Zone } from '../../corpus/grammar.js';
import type { NucleusWord } from '../../language/grammar.js';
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
  for (const [index, input] of inputs.entries()) {
    for (let below = nuclei.firstDependent[input]; below >= 0; below = nuclei.nextSibling[below]) {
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
    nuclei.layout[nucleus] & Flag.Subject ? nuclei.size : Math.abs(nucleus - nuclei.governor[nucleus]);
  return openings.length > 1 ? openings.sort((a, b) => distance(a) - distance(b)) : openings;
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
    const nucleus = this.nucleusOf(
      piece,
      framing,
      piece.sources.map((index) => inputs[index]),
      framed,
      inputs,
    );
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
    // Dependents from one example keep its order. Those that came with a stem stand nearest to it, and those of a frame farthest.
    const orderOf = (phrase: Phrase): number => {
      const isOuter = phrase.nucleus.translates !== 'stem';
      return phrase.rank >= 0
        ? phrase.rank
        : bare.zoneOf(phrase) < Zone.Stem === isOuter
          ? -1
          : Number.MAX_SAFE_INTEGER;
    };
    dependents.sort((a, b) => bare.zoneOf(a) - bare.zoneOf(b) || orderOf(a) - orderOf(b));
    return new Phrase(nucleus, dependents, piece.site, piece.site);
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
    const { input, direction } = this.problem;
    const topic = piece.isBound ? input.nuclei.topic(framed) : piece.stem.person;
    const stem = topic === piece.stem.person ? piece.stem : direction.writer.pronoun(topic);
    const written = direction.writer.write(stem, framework);
    if (!written) return undefined;
    const words: readonly NucleusWord[] = marks.words.length
      ? [...written, ...marks.words].sort((a, b) => a.zone - b.zone)
      : written;
    const ids: number[] = [];
    let headIndex = 0;
    for (const word of words) {
      if (word.part === Part.Head) headIndex = ids.length;
      const place = word.part > Part.Stem || isAdherent ? framePlace(sources[0]) : stemPlace(sources[0]);
      ids.push(this.registry.idOf(direction.cutter.types.of(word), place));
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
