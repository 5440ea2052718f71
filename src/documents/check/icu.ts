/** ICU messages with a plural or a select. Languages differ in their plural branches, so only what all need is compared. */

import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { CHOICE_START } from '../../language/placeholders.js';

export interface Message {
  /** Each argument with its type, and a select's keys. */
  arguments: Set<string>;
  /** The text between them, with a line for each piece. */
  text: string;
}

function gather(elements: MessageFormatElement[], message: Message): Message {
  for (const element of elements) {
    if (element.type === TYPE.literal) message.text += `${element.value}\n`;
    else if (element.type === TYPE.pound) message.arguments.add('#');
    else {
      const keys = element.type === TYPE.select ? Object.keys(element.options).sort() : [];
      const type = element.type === TYPE.argument ? [] : TYPE[element.type];
      message.arguments.add(`{${[element.value, type, keys].flat().join(',')}}`);
      if ('options' in element) for (const { value } of Object.values(element.options)) gather(value, message);
    }
  }
  return message;
}

export const hasChoice = (text: string): boolean => CHOICE_START.test(text);

/** Nothing, if the text is not a valid message. */
export function messageOf(text: string): Message | undefined {
  try {
    return gather(parse(text, { ignoreTag: true, shouldParseSkeletons: false }), { arguments: new Set(), text: '' });
  } catch {
    return undefined;
  }
}
