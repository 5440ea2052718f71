/** The best few of some candidates, by a guess at their scores. Of equal ones, the earlier comes first. */
export class Shortlist<Item extends { guess: number }> {
  /** Best first. */
  readonly items: Item[] = [];
  best = -Infinity;
  /** A guess below this cannot get on the list. */
  bar = -Infinity;

  /** `margin` is how far behind the best an item may be. */
  constructor(
    private readonly room: number,
    private readonly margin: number,
  ) {}

  add(item: Item): void {
    if (item.guess < this.bar) return;
    const { items, room } = this;
    let rank = items.push(item) - 1;
    for (; rank > 0 && items[rank - 1].guess < item.guess; rank--) items[rank] = items[rank - 1];
    items[rank] = item;
    this.best = items[0].guess;
    const least = this.best - this.margin;
    while (items.length > room || items[items.length - 1].guess < least) items.pop();
    this.bar = items.length < room ? least : items[room - 1].guess;
  }
}
