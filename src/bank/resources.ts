/** A bank's thesaurus, models and markers as lines of a backup, and back. */
import { InputError } from '../base/errors.js';
import type { Analysis } from '../parse/parser.js';
import type { Store } from '../store/store.js';
import type { Resource } from '../tree/example.js';
import { chosenAnalyses } from './setup.js';

/** A model is cut into lines of this many bytes, well under what a reader takes. */
const PART_BYTES = 2 ** 20;

export function* resourcesOf(store: Store): Generator<Resource> {
  for (const entry of store.thesaurus()) yield { kind: 'thesaurus', ...entry };
  for (const [lang, { model, markers }] of Object.entries(chosenAnalyses(store))) {
    if (markers) yield { kind: 'markers', lang, markers };
    for (let part = 0; model && part * PART_BYTES < model.length; part++) {
      const data = Buffer.from(model.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)).toString('base64');
      yield { kind: 'model', lang, part, data };
    }
  }
}

/** By language. Of several models for one, the last counts. */
export function analysesIn(resources: readonly Resource[]): Record<string, Analysis> {
  const analyses: Record<string, Analysis> = {};
  const models = new Map<string, Buffer[]>();
  for (const resource of resources) {
    const { lang } = resource;
    if (resource.kind === 'markers') analyses[lang] = { markers: resource.markers };
    if (resource.kind !== 'model') continue;
    const parts = (resource.part && models.get(lang)) || [];
    if (parts.length !== resource.part) throw new InputError(`the model for ${lang} lacks its part ${parts.length}`);
    models.set(lang, [...parts, Buffer.from(resource.data, 'base64')]);
  }
  for (const [lang, parts] of models) analyses[lang] = { ...analyses[lang], model: Buffer.concat(parts) };
  return analyses;
}
