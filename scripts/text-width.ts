/**
 * The build gives this to yargs in place of string-width. yargs lays out the help on every run, and
 * that package's Unicode tables take longer to load than Node takes to start. Our help is ASCII.
 */
export default function textWidth(text: string): number {
  return text.length;
}
