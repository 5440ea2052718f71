import { InputError } from '../base/errors.js';
import { SCORE_NAMES, type ScoreName, type Weights } from '../transfer/scoring/scores.js';
import { checkSchema } from '../tree/validate.js';
import { DEFAULT_COSTS, type EditCosts } from '../treematch/costs.js';

/** What `--settings` holds; see `schemas/settings.json`. */
export interface Settings {
  costs?: Partial<EditCosts>;
  /** These replace the default weights of the same names. */
  weights?: Partial<Weights>;
  neighbours?: number;
  exhaustive?: boolean;
  beam?: number;
}

const NEIGHBOURS = 8;
/** As in the schema. */
export const MAX_NEIGHBOURS = 200;
const BEAM = 10;

export function checkSettings(value: unknown): Settings {
  const settings = checkSchema<Settings>('settings', value, 'bad_settings');
  const unknown = Object.keys(settings.weights ?? {}).find((name) => !SCORE_NAMES.includes(name as ScoreName));
  if (unknown)
    throw new InputError(`there is no model "${unknown}"; the models are ${SCORE_NAMES.join(', ')}`, {
      code: 'bad_settings',
    });
  return settings;
}

export function withDefaults({
  costs,
  weights = {},
  neighbours = NEIGHBOURS,
  exhaustive = false,
  beam = BEAM,
}: Settings = {}): Required<Settings> & { costs: EditCosts } {
  return { costs: costs ? { ...DEFAULT_COSTS, ...costs } : DEFAULT_COSTS, weights, neighbours, exhaustive, beam };
}
