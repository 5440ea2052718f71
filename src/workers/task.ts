/** A function that any thread can run. Functions cannot be posted, so a worker finds it by its module and name. */
export interface Task<Input, Result, Resource = unknown> extends TaskName {
  run(input: Input, resource: Resource): Result;
  /** The buffers of a result that a worker hands over instead of copying. */
  transferables?(result: Awaited<Result>): ArrayBuffer[];
}

export interface TaskName {
  /** The file that exports the task, as a path from `src/` without its extension. */
  module: string;
  /** The name that it is exported under. */
  name: string;
}

/** A task with its input, as it is posted. */
export interface Call extends TaskName {
  input: unknown;
}

export function callOf<Input>({ module, name }: Task<Input, unknown, never>, input: Input): Call {
  return { module, name, input };
}
