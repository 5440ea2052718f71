/**
 * Finds a request's matches by backtracking. Words are bound one at a time, each next to one that is bound already if the
 * request allows, and every constraint is checked as soon as its words are bound.
 */
import type { SideName } from '../tree/example.js';
import { type Constraint, Scope } from './constraints.js';
import type { WordGraph } from './graph.js';
import type { Clause, Key, Request } from './request.js';

/** A name that ends so may stand for the same word as another. */
const SHARING = '$';
/** Grew's name for the value of a key that a match does not have. */
const UNDEFINED = '__undefined__';

/** Where each of the pattern's words is. Positions count from 0. */
export type Binding = Record<string, { side: SideName; position: number }>;

/** Tries every way of binding the words that remain, until `found` returns true. Returns whether it did. */
type Search = (found: () => boolean) => boolean;

/** A word next to a bound one has few candidates. Of others, the most constrained is likeliest to fail early. */
function nextSlot<Node>(
  open: number[],
  pending: Constraint<Node>[],
): { slot: number; candidates?: () => readonly Node[] } {
  for (const { slots, candidates } of pending) {
    const unbound = slots.filter((slot) => open.includes(slot));
    if (candidates && unbound.length === 1)
      return { slot: unbound[0], candidates: candidates[slots.indexOf(unbound[0])] };
  }
  const weight = (slot: number): number =>
    pending.filter(({ slots, isCostly }) => slots.length === 1 && slots[0] === slot && !isCostly).length;
  return { slot: open.toSorted((a, b) => weight(b) - weight(a))[0] };
}

function compile<Node>(
  graph: WordGraph<Node>,
  scope: Scope<Node>,
  open: number[],
  pending: Constraint<Node>[],
): Search {
  if (!open.length) return (found) => pending.every(({ holds }) => holds()) && found();
  const { bound, names } = scope;
  const { slot, candidates = () => graph.words() } = nextSlot(open, pending);
  const rest = open.filter((other) => other !== slot);
  const isDue = ({ slots, isCostly }: Constraint<Node>): boolean =>
    !isCostly && !slots.some((other) => rest.includes(other));
  const due = pending.filter(isDue);
  const isOwn = (other: number): boolean => !names[other].endsWith(SHARING);
  const rivals = isOwn(slot) ? [...names.keys()].filter((other) => isOwn(other) && !open.includes(other)) : [];
  const later = pending.filter((constraint) => !isDue(constraint));
  const search = compile(graph, scope, rest, later);
  const fits = (word: Node): boolean => {
    for (const rival of rivals) if (bound[rival] === word) return false;
    bound[slot] = word;
    for (const { holds } of due) if (!holds()) return false;
    return true;
  };
  return (found) => {
    for (const word of candidates()) if (fits(word) && search(found)) return true;
    return false;
  };
}

/** Matches the pair that its graph shows at the time. Every graph of a pair gives the matches in the same order. */
export class Matcher<Node> {
  private readonly scope: Scope<Node>;
  private readonly search: Search;
  private readonly filters: (() => boolean)[];

  constructor(
    private readonly graph: WordGraph<Node>,
    request: Request,
  ) {
    const block = (clauses: Clause[], outer?: Scope<Node>): [Scope<Node>, Search] => {
      const scope = new Scope(graph, outer?.bound ?? [], clauses, outer);
      const open = [...scope.names.keys()].slice(outer?.names.length);
      const constraints = clauses.map((clause) => scope.constraint(clause));
      return [scope, compile(graph, scope, open, constraints)];
    };
    [this.scope, this.search] = block(
      request.flatMap(({ keyword, clauses }) => (keyword === 'pattern' ? clauses : [])),
    );
    this.filters = request
      .filter(({ keyword }) => keyword !== 'pattern')
      .map(({ keyword, clauses }) => {
        const [, search] = block(clauses, this.scope);
        return () => search(() => true) === (keyword === 'with');
      });
  }

  /** The names of the pattern's words. */
  get names(): string[] {
    return this.scope.names;
  }

  /** During `visit`, `binding` and the functions of `valueReader` describe the match. */
  forEach(visit: () => void): void {
    this.search(() => {
      if (this.filters.every((passes) => passes())) visit();
      return false;
    });
  }

  binding(): Binding {
    const { graph, scope } = this;
    const placeOf = (word: Node): Binding[string] => ({ side: graph.side(word), position: graph.position(word) });
    return Object.fromEntries(scope.names.map((name, slot) => [name, placeOf(scope.bound[slot])]));
  }

  valueReader(key: Key): () => string {
    const { read } = this.scope.value(key);
    return () => String(read() ?? UNDEFINED);
  }
}
