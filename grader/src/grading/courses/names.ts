import * as z from "zod";

/** A name that is safe as a file's name, and in a command without quotes. */
export const plainName = z
  .string('a name of letters, digits, "-" and "_", such as "dice"')
  .regex(/^[A-Za-z0-9_][\w-]{0,63}$/);
