import { groupBy } from "../group-by.ts";
import { fold, type Identity, matcher, withoutExtension, wordsOf } from "./match.ts";
import type { Person } from "./people.ts";

export interface Owners {
  /** Without `group`, more than one means namesakes. */
  people: Person[];
  group?: string;
}

/** Returns a function that gives the student or the group whose work a submission is. `all` is the whole class. */
export function ownerFinder(people: readonly Person[], all: readonly Identity[]): (submission: Identity) => Owners {
  const findPerson = matcher(people);
  const groups = groupBy(people, ({ group }) => group);
  const spellings = groupBy(
    [...groups.keys()].flatMap((name) => name ?? []),
    squeezed,
  );
  const accounts = groupBy(people, ({ github }) => github?.toLowerCase());
  const slug = slugOf(all, (end) => accounts.has(end) || spellings.has(squeezed(end)));
  const findGroup = (name: string): Owners | undefined => {
    const alike = spellings.get(squeezed(name)) ?? [];
    const [group, another] = alike.length > 1 ? alike.filter((one) => fold(one) === fold(name)) : alike;
    return group && !another ? { group, people: groups.get(group) ?? [] } : undefined;
  };
  return (submission) => {
    const { id, student = {} } = submission;
    // A download names a group as it names a student, and the number beside the name may be any student's too.
    if (student.lms) return findGroup(nameInDownload(submission)) ?? { people: findPerson(submission) };
    const end = slug && id.toLowerCase().startsWith(slug) ? withoutExtension(id).slice(slug.length) : undefined;
    const own = (end && accounts.get(end.toLowerCase())) || findPerson(submission);
    return own.length > 0 ? { people: own } : (findGroup(end ?? withoutExtension(id)) ?? { people: [] });
  };
}

export function nameInDownload({ id, student = {} }: Identity): string {
  return (
    student.group ??
    (student.lmsId && id.endsWith(`_${student.lmsId}`) ? id.slice(0, -student.lmsId.length - 1) : (student.name ?? id))
  );
}

/** Each LMS drops or replaces other characters of a name that goes into a file's. */
export function squeezed(name: string): string {
  return wordsOf(name).join("") || name.trim();
}

/** GitHub Classroom calls a repository `slug-username`, and both may hold hyphens. The slug is what fits the most. */
function slugOf(all: readonly Identity[], isOwner: (end: string) => boolean): string | undefined {
  const slugs = all.flatMap(({ id }) => {
    const name = withoutExtension(id).toLowerCase();
    return [...name.matchAll(/-/g)].flatMap(({ index }) =>
      isOwner(name.slice(index + 1)) ? name.slice(0, index + 1) : [],
    );
  });
  const [likeliest] = [...groupBy(slugs, (slug) => slug)].sort(
    ([a, as], [b, bs]) => bs.length - as.length || a.length - b.length,
  );
  const slug = likeliest?.[0];
  // One folder that happens to end like a group's name makes no slug.
  return slug && all.filter(({ id }) => id.toLowerCase().startsWith(slug)).length * 2 > all.length ? slug : undefined;
}
