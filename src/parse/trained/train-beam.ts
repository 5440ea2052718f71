/** Trains the parser as a structured perceptron with max-violation updates (Huang, Fayong and Guo 2012). */
import { Beam, type Handicap, hasChoice, sharedClass } from './beam.js';
import { NONE } from './features.js';
import { Perceptron, type Schedule } from './perceptron.js';
import {
  ACTION,
  type Attachment,
  BELOW,
  EMPTY,
  HEAD,
  type Input,
  LEFT,
  NEXT,
  PREVIOUS,
  RIGHT,
  SCORE,
  SHIFT,
} from './states.js';
import { CHOICES } from './tagger.js';
import { classesOf, KINDS, kindOf, type Tag } from './tagset.js';

const STEP = 3;
const MARGIN = 300;
const DROPOUT = 0.15;

/** A sentence's right tree, with the tags that a tagger guessed for it. */
interface Guessed extends Input, Attachment {
  deprels: string[];
}

interface Lesson {
  input: Input;
  heads: number[];
  kinds: number[];
  /** For each word, the best of the tagger's choices. */
  choices: number[];
  actions: number[];
}

/** The nearest tree without crossing arcs: each dependent that crosses one is lifted to its grandparent. */
function projectivize(given: readonly number[]): number[] {
  const heads = [...given];
  const dominates = (head: number, word: number): boolean =>
    word === head || (word !== NONE && dominates(head, heads[word]));
  const crosses = (head: number, word: number): boolean => {
    if (head === NONE) return false;
    for (let between = Math.min(head, word) + 1; between < Math.max(head, word); between++) {
      if (!dominates(head, between)) return true;
    }
    return false;
  };
  for (let word = heads.findIndex(crosses); word >= 0; word = heads.findIndex(crosses))
    heads[word] = heads[heads[word]];
  return heads;
}

function lessonOf(sentence: Guessed, classes: readonly number[]): Lesson {
  const heads = projectivize(sentence.heads);
  const kinds = sentence.deprels.map((deprel, position) => kindOf(deprel, position < heads[position]));
  const choices = sentence.tags.map((gold, position) => {
    const offered = sentence.tagging.tags.slice(position * CHOICES, (position + 1) * CHOICES);
    if (offered.includes(gold)) return offered.indexOf(gold);
    const ofSameClass = offered.findIndex((tag) => classes[tag] === classes[gold]);
    return Math.max(0, ofSameClass);
  });
  const actions: number[] = [];
  const stack: number[] = [];
  for (let next = 0; next < heads.length || stack.length > 1; ) {
    const [top, below] = [stack.at(-1), stack.at(-2)];
    if (below !== undefined && heads[below] === top) {
      actions.push(LEFT + kinds[below]);
      stack.splice(-2, 1);
    } else if (top !== undefined && heads[top] === below && !heads.includes(top, next)) {
      actions.push(RIGHT + kinds[top]);
      stack.pop();
    } else {
      actions.push(SHIFT + choices[next]);
      stack.push(next++);
    }
  }
  return { input: { profiles: sentence.profiles, tagging: sentence.tagging }, heads, kinds, choices, actions };
}

/** Parses beside the right transitions, and gives the two states at which a wrong hypothesis led them by most. */
function worstViolation(beam: Beam, { input, heads, kinds, choices, actions }: Lesson): [right: number, wrong: number] {
  const { cells } = beam.states;
  const handicap: Handicap = (state, action) => {
    if (action >= SHIFT) return action - SHIFT === choices[cells[state + NEXT]] ? 0 : MARGIN;
    const top = cells[state + HEAD];
    const below = cells[cells[state + BELOW] + HEAD];
    const dependent = action < RIGHT ? below : top;
    if (heads[dependent] !== top + below - dependent) return MARGIN;
    return kinds[dependent] === action % KINDS ? 0 : MARGIN / 2;
  };
  let worst: [number, number] = [EMPTY, EMPTY];
  let widestLead = 0;
  let right = EMPTY;
  beam.begin(input);
  for (const action of actions) {
    beam.step(input, handicap);
    let successor = EMPTY;
    for (let rank = 0; rank < beam.size; rank++) {
      const state = beam.hypotheses[rank];
      if (cells[state + PREVIOUS] === right && cells[state + ACTION] === action) successor = state;
    }
    if (successor === EMPTY) {
      beam.score(right, input);
      successor = beam.states.advance(right, action, cells[right + SCORE] + beam.scores[action], input);
    }
    right = successor;
    const best = beam.hypotheses[0];
    const lead = cells[best + SCORE] - cells[right + SCORE];
    if (best === right || lead < widestLead) continue;
    widestLead = lead;
    worst = [right, best];
  }
  return worst;
}

export function trainBeam(sentences: readonly Guessed[], tags: readonly Tag[], schedule: Schedule): Int8Array {
  const perceptron = new Perceptron(schedule.size, STEP);
  const beam = new Beam(perceptron.weights, tags);
  const { transitions } = beam;
  const { cells } = beam.states;
  const update = (state: number, { tagging }: Input, sign: 1 | -1): void => {
    const from = cells[state + PREVIOUS];
    const action = cells[state + ACTION];
    transitions.locateActions(from);
    perceptron.update(transitions.actions, sharedClass(action), sign);
    if (action < SHIFT) perceptron.update(transitions.actions, action, sign);
    if (action < SHIFT || !hasChoice(tagging.tags, cells[from + NEXT])) return;
    transitions.locateChoice(cells[from + NEXT], action - SHIFT);
    perceptron.update(transitions.choices, 0, sign);
  };
  const classes = classesOf(tags);
  const lessons = sentences.map((sentence) => lessonOf(sentence, classes));
  return perceptron.train(lessons, schedule, (lesson) => {
    transitions.actions.dropOut(DROPOUT, schedule.random);
    let [right, wrong] = worstViolation(beam, lesson);
    for (; right !== wrong; right = cells[right + PREVIOUS], wrong = cells[wrong + PREVIOUS]) {
      update(right, lesson.input, 1);
      update(wrong, lesson.input, -1);
    }
  });
}
