/** Asks the target's grammar for stems in frames, and for frames of its own making. Its answers are kept. */

import { hashText, mix } from '../../base/hash.js';
import { ARTICLE, Category, Feature, Flag, Part, Person, relationIndex, Zone } from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import {
  type Frame,
  type FrameRequest,
  type Grammar,
  inZoneOrder,
  isSubjectFrame,
  type NucleusWord,
} from '../../language/grammar.js';
import { Sense } from '../../language/senses.js';
import type { Token } from '../../tree/sentence.js';
import type { Cutter } from './cutter.js';
import { type Framework, NO_MARKS, NO_PIECES, NO_SITE, type Piece, type Stem } from './pieces.js';
import { asFrame, asStem } from './shapes.js';

const bareFrame = (relation: string, zone: Zone, flags = 0): Frame => ({
  words: [],
  inflection: '',
  features: 0,
  relation,
  zone,
  flags,
  subjectZone: Zone.Front,
});

const SUBJECT = bareFrame('nsubj', Zone.Subject, Flag.Subject);
const POSSESSOR = bareFrame('nmod:poss', Zone.Determiner, Flag.Determiner);

export class Writer {
  private readonly written = new WeakMap<Stem, WeakMap<Framework, readonly NucleusWord[] | null>>();
  /** The frames that were built on no model, by request. */
  private readonly built = new Map<number, Framework[]>();
  private readonly pronouns: Stem[] = [];

  constructor(
    private readonly cutter: Cutter,
    private readonly grammar: Grammar | undefined,
  ) {}

  /** The words of a stem in a frame, if it can stand there. */
  write(stem: Stem, framework: Framework): readonly NucleusWord[] | undefined {
    let byFramework = this.written.get(stem);
    if (!byFramework) {
      byFramework = new WeakMap();
      this.written.set(stem, byFramework);
    }
    let words = byFramework.get(framework);
    if (words === undefined) {
      words = this.inflect(stem, framework) ?? null;
      byFramework.set(framework, words);
    }
    return words ?? undefined;
  }

  /** Frames for a request, with the markers and the role of `model`. Without frames, a nucleus only keeps its side. */
  build(request: Omit<FrameRequest, 'model'>, isLeft: boolean, model?: Framework): Framework[] {
    const { category, features, setting, relation, style, sense, focus } = request;
    if (model) model.built ??= new Map();
    const byRequest = model?.built ?? this.built;
    const key = mix(
      mix(mix(mix(category + 1, features), setting), relationIndex(relation)),
      mix(
        sense ? Sense[sense] : 0,
        (focus ? hashText(focus) << 2 : 0) + 2 * Number(isLeft) + Number(style === 'polite'),
      ),
    );
    let frameworks = byRequest.get(key);
    if (frameworks) return frameworks;
    const frames = this.grammar?.build({ ...request, model: model?.frame }) ?? [
      model?.frame ?? bareFrame(relation, isLeft ? Zone.Front : Zone.Complement),
    ];
    frameworks = frames.map((frame) =>
      this.cutter.frameworkOf(
        asFrame(frame, this.uniform(frame.words)),
        this.pronounFor(frame, setting),
        false,
        model?.citation,
      ),
    );
    byRequest.set(key, frameworks);
    return frameworks;
  }

  /** An example's frame with a subject, if it needs one that the input leaves out. */
  withSubject(framework: Framework, setting: number): Framework | undefined {
    const { frame, adherents, isElliptical, citation, ownStem } = framework;
    const isComplete = isElliptical || adherents.some((each) => isSubjectFrame(each.framework.frame));
    const subject = isComplete ? NO_PIECES : this.pronounFor(frame, setting & Setting.HasSubject);
    if (!subject.length) return undefined;
    const completed = this.cutter.frameworkOf(frame, subject.concat(adherents), false, citation);
    completed.ownStem = ownStem;
    return completed;
  }

  /** No frame at all, which any stem can stand in as it is. */
  bare(relation: string, stem: Stem): Framework {
    const framework = this.cutter.frameworkOf(bareFrame(relation, Zone.Front));
    framework.ownStem = stem;
    return framework;
  }

  /** A stem that no example supplies. */
  stemOf(tokens: readonly Token[], category: Category, head = tokens.length - 1): Stem {
    const words = tokens.map((token, index) => ({
      token,
      part: index === head ? Part.Head : Part.Stem,
      zone: Zone.Stem,
      deprel: 'compound',
    }));
    const lemma = this.cutter.types.lemmaOf(words);
    return asStem({ words: this.uniform(words), category, lemma, flags: 0, person: Person.None });
  }

  pronoun(person: Person): Stem {
    this.pronouns[person] ??= asStem({
      ...this.stemOf([(this.grammar as Grammar).pronoun(person)], Category.Pronoun),
      person,
    });
    return this.pronouns[person];
  }

  private uniform(words: readonly NucleusWord[]): NucleusWord[] {
    return words.map((word) => this.cutter.types.uniform(word));
  }

  private inflect(stem: Stem, { frame, ownStem }: Framework): readonly NucleusWord[] | undefined {
    if (
      !this.grammar ||
      stem === ownStem ||
      (ownStem && !frame.words.length && stem.lemma === ownStem.lemma && !frame.inflection && !frame.features)
    )
      return inZoneOrder(stem.words, frame.words);
    const words = this.grammar
      .write(stem.words, stem.category, frame)
      ?.map((word) =>
        stem.words.includes(word) || frame.words.includes(word) ? word : this.cutter.types.uniform(word),
      );
    if (!words || !(stem.isCopied || stem.isUntranslated)) return words;
    // A foreign word takes no endings of its own.
    const head = stem.words.find(({ part }) => part === Part.Head) as NucleusWord;
    return words.map((word) => (word.part === Part.Head && word.token.form !== head.token.form ? head : word));
  }

  /** A pronoun for the topic, where the language needs a subject or a possessor that the source leaves out. */
  private pronounFor({ features, relation, zone }: Frame, setting: number): readonly Piece[] {
    if (!this.grammar?.needsSubject) return NO_PIECES;
    const sharesSubject = relation === 'acl:relcl' || (relation === 'conj' && zone >= Zone.Subject);
    const lacksSubject = features & Feature.Tensed && !(setting & Setting.HasSubject) && !sharesSubject;
    const lacksPossessor = setting & Setting.Kin && !(features & ARTICLE);
    const lacking = [lacksSubject && SUBJECT, lacksPossessor && POSSESSOR].filter((frame) => typeof frame === 'object');
    return lacking.map((frame) => ({
      stem: this.pronoun(Person.Speaker),
      framework: this.cutter.frameworkOf(frame),
      marks: NO_MARKS,
      dependents: [],
      site: NO_SITE,
      sources: [0],
      isLinked: false,
      isTwin: false,
      isBound: true,
    }));
  }
}
