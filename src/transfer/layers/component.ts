import type { Sentence } from '../../tree/sentence.js';
import { NO_CONCEPT } from '../../treematch/thesaurus.js';
import type { Direction } from '../direction.js';
import type { Input, Knower } from '../input/input.js';
import type { Problem } from '../problem.js';
import type { Fragment } from '../sources/source.js';
import type { Layer, Near } from './layer.js';

/**
 * A layer's part in one sentence. Every bank numbers words in its own way, so a layer reads the input for itself and
 * looks it up by its own numbers. What it cuts out has the host's numbers on the target side.
 */
export class Component {
  /** From 0 to 1: how much the sentence is the layer's kind of text, beside the host's 1. */
  weight = 1;
  neighbours: Near[] = [];
  private posed: Problem | undefined;
  private hosted: Problem | undefined;
  private read: Input | undefined;

  constructor(
    readonly layer: Layer,
    private readonly sentence: Sentence,
    private readonly knowers: readonly Knower[],
  ) {}

  get direction(): Direction {
    return this.layer.translator().direction;
  }

  get input(): Input {
    this.read ??= this.layer.translator().input.read(this.sentence, this.knowers);
    return this.read;
  }

  /** The host's problem in this layer's terms. Its sources offer only what its examples have. */
  get problem(): Problem {
    if (this.posed) return this.posed;
    const [{ input, layer }, host] = [this, this.hosted as Problem];
    if (input !== host.input) input.groupAs(host.input);
    const direction = this.direction.servedTo(host.direction);
    this.posed = { ...host, direction, input, isLive: layer.isLive, isPartial: true };
    return this.posed;
  }

  /** How often the layer translates the head word of a nucleus. */
  evidence(nucleus: number): number {
    const { input, direction } = this.problem;
    return direction.linked(input.stem[input.nuclei.word[nucleus]]);
  }

  join(host: Problem): void {
    this.hosted = host;
  }

  /** Hangs its input as the host's now hangs. */
  follow(): void {
    if (this.posed && this.input !== this.hosted?.input) this.input.hangAs((this.hosted as Problem).input);
  }

  /** One of its fragments, with what the search reads of the source side in the host's numbers. */
  handOver(fragment: Fragment): Fragment {
    const [own, { nuclei }] = [this.input.nuclei, (this.hosted as Problem).input];
    if (own === nuclei) return fragment;
    const { template, inputs } = fragment;
    const slots = template.slots.flatMap((slot) => {
      const marked = own.marker.subarray(0, own.size).indexOf(slot.marker);
      return marked < 0 ? [] : { ...slot, marker: nuclei.marker[marked], concept: NO_CONCEPT };
    });
    const originals = template.originals.map((original, index) => {
      const marks = nuclei.marks[inputs[index]];
      return { ...original, marks: original.marks === own.marks[inputs[index]] ? marks : ~marks };
    });
    return { ...fragment, template: { ...template, slots, originals } };
  }
}
