const NOTHING: ReadonlySet<never> = new Set();

function link<From, To>(links: Map<From, Set<To>>, from: From, to: To): void {
  links.set(from, (links.get(from) ?? new Set<To>()).add(to));
}

function unlink<From, To>(links: Map<From, Set<To>>, from: From, to: To): void {
  const linked = links.get(from);
  if (linked?.delete(to) && linked.size === 0) links.delete(from);
}

/** Which members follow which topics, readable from either side, in the order they joined. */
export class Relation<Topic, Member> {
  private readonly members = new Map<Topic, Set<Member>>();
  private readonly followed = new Map<Member, Set<Topic>>();

  get topicCount(): number {
    return this.members.size;
  }

  topics(): Iterable<Topic> {
    return this.members.keys();
  }

  of(topic: Topic): ReadonlySet<Member> {
    return this.members.get(topic) ?? NOTHING;
  }

  followedBy(member: Member): ReadonlySet<Topic> {
    return this.followed.get(member) ?? NOTHING;
  }

  add(topic: Topic, member: Member): void {
    link(this.members, topic, member);
    link(this.followed, member, topic);
  }

  remove(topic: Topic, member: Member): void {
    unlink(this.members, topic, member);
    unlink(this.followed, member, topic);
  }

  clear(): void {
    this.members.clear();
    this.followed.clear();
  }

  forget(member: Member): void {
    for (const topic of this.followedBy(member)) this.remove(topic, member);
  }
}
