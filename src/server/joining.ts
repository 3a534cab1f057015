import * as v from 'valibot';
import { MAX_PUPILS } from '#common/class-limits.ts';
import { labelsOf, nameKey } from '#storage/live/names.ts';
import type { Admission, Door } from '#storage/live/replies.ts';
import { PinSchema, type Join } from '#storage/live/requests.ts';
import { Allowance } from './allowance.ts';
import { REFUSALS } from './refusal.ts';
import type { SchoolFile } from './school-file.ts';
import { classWith, memberWith, newPupil, openClassOf } from './school.ts';
import type { Pupil, SchoolClass } from './school.ts';
import { hashPin, isPin, tokenFor } from './secrets.ts';
import { Turns } from './turns.ts';

function pupilMeant({ pupils, anyoneMayJoin }: SchoolClass, join: Join): Pupil | undefined {
  if (!join.pupilId && !join.name) throw REFUSALS.noName();
  const [labels, key] = [labelsOf(pupils), nameKey(join.name)];
  const exact = pupils.find(({ id }, at) => id === join.pupilId || nameKey(labels[at]) === key);
  const named = exact ? [exact] : pupils.filter(({ name }) => nameKey(name) === key);
  if (named.length > 1) throw REFUSALS.namesakes();
  if (named.length === 0 && (join.pupilId || !anyoneMayJoin)) throw REFUSALS.notListed();
  return named[0];
}

/** Lets pupils into the open class. */
export class Joining {
  private readonly file: SchoolFile;
  /** One at a time, so that a burst of guesses cannot outrun its count. */
  private readonly turns = new Turns();
  // A neighbour's guesses shut the neighbour out well before they shut out the name's owner.
  private readonly guessesAtNameFromAddress = new Allowance(5, 5);
  private readonly guessesAtName = new Allowance(20, 5);
  private readonly guessesFromAddress = new Allowance(50, 5);
  /** Roomy, since a whole lab may sit behind one address. */
  private readonly newPinsFromAddress = new Allowance(80, 30);

  constructor(file: SchoolFile) {
    this.file = file;
  }

  door(): Door {
    const { name, pupils, anyoneMayJoin } = openClassOf(this.file.school);
    const list = labelsOf(pupils).map((label, at) => ({ id: pupils[at].id, label }));
    return { className: name, list: anyoneMayJoin ? undefined : list };
  }

  async admit(join: Join, address: string): Promise<Admission> {
    const pin = v.safeParse(PinSchema, join.pin);
    if (!pin.success) throw REFUSALS.badPin();
    const pupil = await this.turns.take('', async () => {
      const schoolClass = openClassOf(this.file.school);
      const known = pupilMeant(schoolClass, join);
      if (!known?.pin) return this.setPin(schoolClass, known ?? join.name, pin.output, address);
      if (await this.guess(pin.output, known.pin, address)) return known;
      throw REFUSALS.wrongPin(schoolClass.anyoneMayJoin);
    });
    return { token: tokenFor(this.file.school, pupil), pupilId: pupil.id, name: pupil.name };
  }

  /** Guesses count against the stored hash, so a reset PIN starts afresh. */
  private async guess(pin: string, stored: string, address: string): Promise<boolean> {
    const atName = Math.max(
      this.guessesAtNameFromAddress.minutesToWait(stored + address),
      this.guessesAtName.minutesToWait(stored),
    );
    if (atName > 0) throw REFUSALS.tooManyGuesses(atName);
    const fromAddress = this.guessesFromAddress.minutesToWait(address);
    if (fromAddress > 0) throw REFUSALS.tooManyFromHere(fromAddress);
    if (await isPin(pin, stored)) return true;
    this.guessesAtNameFromAddress.use(stored + address);
    this.guessesAtName.use(stored);
    this.guessesFromAddress.use(address);
    return false;
  }

  /** `who` is a listed pupil, or a new name. */
  private async setPin(
    { id: classId }: SchoolClass,
    who: Pupil | string,
    pin: string,
    address: string,
  ): Promise<Pupil> {
    const wait = this.newPinsFromAddress.minutesToWait(address);
    if (wait > 0) throw REFUSALS.tooManyFromHere(wait);
    // The teacher's own PC is trusted.
    if (address !== '127.0.0.1') this.newPinsFromAddress.use(address);
    const hash = await hashPin(pin);
    return this.file.change((school) => {
      if (typeof who !== 'string') {
        return Object.assign(memberWith(school, who.id).pupil, { pin: hash });
      }
      const { pupils } = classWith(school, classId);
      if (pupils.length >= MAX_PUPILS) throw REFUSALS.tooManyPupils();
      const pupil = { ...newPupil({ number: '', name: who }), pin: hash };
      pupils.push(pupil);
      return pupil;
    });
  }
}
