export interface Place {
  file?: string;
  line?: number;
}

/** A fault in what the user gave. Its message is complete, so it is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** A stable word for programs, such as `bad_request`. */
  readonly code: string;

  constructor(cause: string, { file, line, code = 'bad_input' }: Place & { code?: string } = {}) {
    const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
    super(place ? `${place}: ${cause}` : cause);
    this.code = code;
  }
}
