/** Whether a key went to an input method. Safari gives the key that ends pinyin only the code 229. */
export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || Reflect.get(event, 'keyCode') === 229;
}
