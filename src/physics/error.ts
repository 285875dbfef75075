/** Why a call was refused. Unlike messages, codes are stable. */
export type PrallErrorCode =
  /** An argument is missing, of the wrong type or out of range. */
  | "invalid-argument"
  /** An options object has a name that the call does not know. */
  | "unknown-option"
  /** The body, shape, joint or field has been destroyed. */
  | "destroyed"
  /** The body or snapshot belongs to another world. */
  | "other-world"
  /** The call is not allowed at this moment, such as `step` inside an event handler. */
  | "not-now"
  /** A stated limit was passed, or memory ran out. */
  | "limit"
  /** A body passed the limit of speed or position, and was frozen. */
  | "blow-up"
  /** A file is not what it should be. */
  | "invalid-file"
  /** A file is from a later release. */
  | "newer-version"
  /** This JavaScript runtime cannot run the engine. */
  | "unsupported"
  /** A fault in prall itself broke the world. Only `restore` makes it usable again. */
  | "internal";

/** Every error that prall throws. A call that is refused has changed nothing. */
export class PrallError extends Error {
  /** Tells it from other errors without `instanceof`. */
  override readonly name = "PrallError";
  /** The kind of cause, for a program to act on. */
  readonly code: PrallErrorCode;

  /** Makes an error with a code, and a message that names the cause. */
  constructor(code: PrallErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
