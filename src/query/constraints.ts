/** What each clause of a request asks of the words that are bound to its names. */
import { basisOf } from './features.js';
import type { WordGraph } from './graph.js';
import { ANY, accepts, type Clause, type Comparison, type Key, type Order, refuseQuery, type Test } from './request.js';

const MAX_WORDS = 50;
const PLACE_FEATURES = ['position', '__id__'];
const COMPARE: Record<Comparison, (left: string | number, right: string | number) => boolean> = {
  '=': (left, right) => String(left) === String(right),
  '<>': (left, right) => String(left) !== String(right),
  '<': (left, right) => Number(left) < Number(right),
  '<=': (left, right) => Number(left) <= Number(right),
  '>': (left, right) => Number(left) > Number(right),
  '>=': (left, right) => Number(left) >= Number(right),
};

type Edge = Extract<Clause, { kind: 'edge' }>;
type ClauseOf<Kind> = Clause & { kind: Kind };
/** The positions of an edge's two words, ascending; or of one word, twice. */
type Span = [first: number, last: number];

const isInside = (inner: Span, outer: Span): boolean => outer[0] < inner[0] && inner[1] < outer[1];
const isCovered = (inner: Span, outer: Span): boolean =>
  outer[0] <= inner[0] && inner[1] <= outer[1] && inner[1] - inner[0] < outer[1] - outer[0];
const crossesInto = (a: Span, b: Span): boolean => a[0] < b[0] && b[0] < a[1] && a[1] < b[1];

/** By what stands on each side of the operator, as `word << edge`. */
const ORDERS: Record<string, (left: Span, right: Span) => boolean> = {
  'word < word': (left, right) => left[0] + 1 === right[0],
  'word > word': (left, right) => left[0] === right[0] + 1,
  'word << word': (left, right) => left[0] < right[0],
  'word >> word': (left, right) => left[0] > right[0],
  'word << edge': isInside,
  'edge << edge': isCovered,
  'edge >< edge': (left, right) => crossesInto(left, right) || crossesInto(right, left),
  'edge <> edge': (left, right) => left[1] <= right[0] || right[1] <= left[0],
};

/** Something that can be worked out once the words in these slots are bound. */
interface Dependent {
  slots: number[];
}

export interface Value extends Dependent {
  read(): string | number | undefined;
}

export interface Constraint<Node> extends Dependent {
  holds(): boolean;
  /** For each of two slots, the only words that could fill it once the other is bound. */
  candidates?: [() => readonly Node[], () => readonly Node[]];
  /** It reads the stored example, so it is best asked last. */
  isCostly?: boolean;
}

/** The names that a block of clauses can use: its own, after those of the pattern that it filters. */
export class Scope<Node> {
  /** A name's index is its slot in `bound`. */
  readonly names: string[];
  private readonly edges: Map<string, Edge>;

  constructor(
    private readonly graph: WordGraph<Node>,
    readonly bound: Node[],
    clauses: readonly Clause[],
    outer?: Scope<Node>,
  ) {
    this.names = [...new Set([...(outer?.names ?? []), ...clauses.flatMap(declaredBy)])].filter((name) => name !== ANY);
    if (this.names.length > MAX_WORDS) refuseQuery(`a request may name at most ${MAX_WORDS} words`);
    this.edges = new Map(outer?.edges);
    for (const clause of clauses) {
      if (clause.kind !== 'edge' || !clause.name) continue;
      if (this.edges.has(clause.name) || this.names.includes(clause.name))
        refuseQuery(`the name ${clause.name} is given twice`);
      if (clause.head === ANY || clause.dependent === ANY) refuseQuery(`the edge ${clause.name} needs two named words`);
      this.edges.set(clause.name, clause);
    }
  }

  constraint(clause: Clause): Constraint<Node> {
    switch (clause.kind) {
      case 'word':
        return this.word(clause.word, clause.options);
      case 'edge':
        return this.edge(clause);
      case 'link':
        return this.link(clause as ClauseOf<'link'>);
      case 'dominance':
        return this.dominance(clause as ClauseOf<'dominance'>);
      case 'order':
        return this.order(clause.left, clause.operator, clause.right);
      case 'comparison':
        return this.comparison(clause);
      case 'feature':
        return this.feature(clause);
      case 'metadata':
        return this.metadata(clause.test);
    }
  }

  value(key: Key): Value {
    const { graph, bound } = this;
    if (key.kind === 'metadata') return { slots: [], read: () => graph.metadata(key.feature)[0] };
    if (key.kind !== 'feature') return this.distance(key);
    const edge = this.edges.get(key.owner);
    if (edge && (key.feature === 'delta' || key.feature === 'length'))
      return this.distance({ kind: key.feature, left: edge.head, right: edge.dependent });
    const slot = this.slot(edge?.dependent ?? key.owner);
    const read = this.reader(edge ? edgeFeature(key.feature) : key.feature, (value) => value);
    return { slots: [slot], read: () => read(bound[slot]) };
  }

  private slot(name: string): number {
    const slot = this.names.indexOf(name);
    return slot < 0 ? refuseQuery(`the request has no word called ${name}`) : slot;
  }

  private reader<Result>(feature: string, derive: (value: string | undefined) => Result): (word: Node) => Result {
    const { graph } = this;
    if (PLACE_FEATURES.includes(feature)) return (word) => derive(String(graph.position(word) + 1));
    return graph.reader(feature, derive);
  }

  private tester(tests: readonly Test[]): (word: Node) => boolean {
    const testers = tests
      .toSorted((a, b) => Number(isStored(a)) - Number(isStored(b)))
      .map((test) => this.reader(test.feature, (value) => accepts(test, value)));
    return testers.length === 1 ? testers[0] : (word) => testers.every((passes) => passes(word));
  }

  private word(name: string, options: Test[][]): Constraint<Node> {
    const [slot, testers] = [this.slot(name), options.map((tests) => this.tester(tests))];
    const holds = (): boolean => testers.some((passes) => passes(this.bound[slot]));
    return { slots: [slot], holds, isCostly: options.flat().some(isStored) };
  }

  /** An edge's label is its dependent's relation. */
  private edge({ head, dependent, tests }: Edge): Constraint<Node> {
    const { graph, bound } = this;
    const isLabelled = this.tester(tests.map((test) => ({ ...test, feature: edgeFeature(test.feature) })));
    const slots = [head, dependent].filter((name) => name !== ANY).map((name) => this.slot(name));
    const [first, second] = slots;
    if (!slots.length) refuseQuery('an edge needs a named word at one end');
    if (head === ANY) return { slots, holds: () => isLabelled(bound[first]) };
    if (tests.some(({ negated, values }) => !negated && values?.length === 1 && values[0] === 'root'))
      refuseQuery(`a root has no head; write * -[root]-> ${dependent}`);
    if (dependent === ANY) return { slots, holds: () => graph.dependents(bound[first]).some(isLabelled) };
    const heads = (): Node[] => {
      const above = graph.head(bound[second]);
      return above === undefined ? [] : [above];
    };
    return {
      slots,
      holds: () => graph.head(bound[second]) === bound[first] && isLabelled(bound[second]),
      candidates: [heads, () => graph.dependents(bound[first])],
    };
  }

  private link({ left, right }: ClauseOf<'link'>): Constraint<Node> {
    const partnersOf = (slot: number) => (): readonly Node[] => this.graph.partners(this.bound[slot]);
    const first = this.slot(left);
    const partners = partnersOf(first);
    if (right === ANY) return { slots: [first], holds: () => partners().length > 0 };
    const second = this.slot(right);
    return {
      slots: [first, second],
      holds: () => partners().includes(this.bound[second]),
      candidates: [partnersOf(second), partners],
    };
  }

  private dominance({ left, right }: ClauseOf<'dominance'>): Constraint<Node> {
    const { graph, bound } = this;
    const slots = [this.slot(left), this.slot(right)];
    const holds = (): boolean => {
      let above = graph.head(bound[slots[1]]);
      while (above !== undefined && above !== bound[slots[0]]) above = graph.head(above);
      return above !== undefined;
    };
    return { slots, holds };
  }

  /** Words of different trees are in no order. */
  private order(left: string, operator: Order, right: string): Constraint<Node> {
    const { graph, bound } = this;
    const kindOf = (name: string): string => (this.edges.has(name) ? 'edge' : 'word');
    const form = `${kindOf(left)} ${operator} ${kindOf(right)}`;
    const isOrdered = ORDERS[form] ?? refuseQuery(`${left} ${operator} ${right} means nothing: there is no "${form}"`);
    const [first, second] = [left, right].map((name) => {
      const { head = name, dependent = name } = this.edges.get(name) ?? {};
      return [this.slot(head), this.slot(dependent)];
    });
    const spanOf = (slots: number[]): Span => {
      const [a, b] = [graph.position(bound[slots[0]]), graph.position(bound[slots[1]])];
      return a < b ? [a, b] : [b, a];
    };
    const holds = (): boolean =>
      graph.side(bound[first[0]]) === graph.side(bound[second[0]]) && isOrdered(spanOf(first), spanOf(second));
    return { slots: [...first, ...second], holds };
  }

  private distance({ kind, left, right }: Extract<Key, { left: string }>): Value {
    const { graph, bound } = this;
    const slots = [this.slot(left), this.slot(right)];
    const read = (): string | number | undefined => {
      const [from, to] = [bound[slots[0]], bound[slots[1]]];
      if (graph.side(from) !== graph.side(to)) return undefined;
      const delta = graph.position(to) - graph.position(from);
      if (kind === 'order') return delta > 0 ? `${left} << ${right}` : `${right} << ${left}`;
      return kind === 'delta' ? delta : Math.abs(delta);
    };
    return { slots, read };
  }

  private comparison({ left, operator, right }: ClauseOf<'comparison'>): Constraint<Node> {
    const first = this.value(left);
    const second = typeof right === 'string' ? { slots: [], read: () => right } : this.value(right);
    const holds = (): boolean => {
      const [a, b] = [first.read(), second.read()];
      return a !== undefined && b !== undefined && COMPARE[operator](a, b);
    };
    return { slots: [...first.slots, ...second.slots], holds };
  }

  private feature({ owner, test }: ClauseOf<'feature'>): Constraint<Node> {
    const { slots, read } = this.value({ kind: 'feature', owner, feature: test.feature });
    return { slots, holds: () => accepts(test, read()?.toString()), isCostly: isStored(test) };
  }

  /** Each side may have a value. One of them has to be wanted, or with `<>`, none unwanted. */
  private metadata(test: Test): Constraint<Node> {
    const holds = (): boolean => {
      const values = this.graph.metadata(test.feature);
      if (!values.length) return accepts(test, undefined);
      return values[test.negated ? 'every' : 'some']((value) => accepts(test, value));
    };
    return { slots: [], holds, isCostly: true };
  }
}

const isStored = ({ feature }: Test): boolean => basisOf(feature) === 'misc';

function edgeFeature(feature: string): string {
  if (feature === 'label') return 'deprel';
  return basisOf(feature) === 'relation' ? feature : refuseQuery(`an edge has label, 1 and 2, but no "${feature}"`);
}

/** As in Grew, a word needs no clause of its own to be in an edge. */
function declaredBy(clause: Clause): string[] {
  if (clause.kind === 'word') return [clause.word];
  if (clause.kind === 'edge') return [clause.head, clause.dependent];
  return clause.kind === 'link' || clause.kind === 'dominance' ? [clause.left, clause.right] : [];
}
