/** Each error code with its HTTP status. Programs match on the codes, so a code is never renamed. */
export const ERROR_STATUS = {
  INVALID_REQUEST: 400,
  UNKNOWN_MERCHANT: 400,
  NOT_SIGNED_IN: 401,
  WRONG_MERCHANT: 403,
  FEATURE_OFF: 403,
  REGION_BLOCKED: 403,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  TOO_LARGE: 413,
  INTERNAL: 500,
  MAINTENANCE: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ErrorReply {
  success: false;
  errorCode: ErrorCode;
  /** In English, for developers. A page words its own message from the code. */
  message: string;
}
