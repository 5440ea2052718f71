/** What an edit costs, by attribute. Only the attributes that cost something are present. */
export interface EditCost {
  /** Inserting or deleting a node. */
  node?: number;
  form?: number;
  lemma?: number;
  upos?: number;
  deprel?: number;
  thesaurus?: number;
}

/** One step from an example's tree to the input's. Positions count from 0. */
export interface Edit {
  /** `insert`: only the input has the word. `delete`: only the example has it. */
  op: 'keep' | 'substitute' | 'insert' | 'delete';
  input: { position: number; form: string } | null;
  example: { position: number; form: string } | null;
  cost: number;
  costs: EditCost;
  /** What the costs were multiplied by: the weight of the word, or the mean of the two words'. Absent when 1. */
  weight?: number;
}

/** A near example. Its side in the input's language is the one compared. */
export interface Match {
  example: string;
  /** In a stack: the name of the example's bank. */
  bank?: string;
  distance: number;
  /** 1 for the same tree, falling to 0. */
  similarity: number;
  edits: Edit[];
}
