/** A tag of NBT, as the protocol's library reads it. */
export interface Tag {
  type: string;
  value: unknown;
}

/** The words of a text component, without its styles. */
export function wordsOf(text: Tag | undefined): string {
  switch (text?.type) {
    case "string":
      return text.value as string;
    case "list": {
      const { type, value } = text.value as { type: string; value: unknown[] };
      return value.map((each) => wordsOf({ type, value: each })).join("");
    }
    case "compound": {
      // In a list of mixed types, a string is wrapped under an empty key.
      const fields = text.value as Record<string, Tag>;
      return wordsOf(fields.text ?? fields[""]) + wordsOf(fields.extra);
    }
    default:
      return "";
  }
}
