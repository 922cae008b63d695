import type { SaveNote } from './messages.js';

type Topic = 'damaged' | 'unsaved' | 'behind' | 'choice' | 'started' | 'taken-back' | 'last-game';

/** What has been said about a game's save and still holds: the latest on each topic. */
export class SaveNotes {
  private readonly byTopic = new Map<Topic, SaveNote>();
  private count = 0;

  /** @param tell Is given each note as it is said. */
  constructor(private readonly tell: (note: SaveNote) => void) {}

  get list(): SaveNote[] {
    return [...this.byTopic.values()];
  }

  /** Says nothing if that is what was last said on the topic. */
  say(topic: Topic, kind: SaveNote['kind'], heading: string, text: string): void {
    if (this.byTopic.get(topic)?.text !== text) this.tell(this.add(topic, { kind, heading, text }));
  }

  /** For the window alone. */
  add(topic: Topic, words: Omit<SaveNote, 'id'>): SaveNote {
    const note = { ...words, id: ++this.count };
    this.byTopic.set(topic, note);
    return note;
  }

  withdraw(...topics: Topic[]): void {
    for (const topic of topics) this.byTopic.delete(topic);
  }
}
