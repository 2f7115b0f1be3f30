/** A mistake that the user can mend. The CLI prints its message and no stack. */
export class UserError extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
