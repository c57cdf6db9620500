// The system calls that get past what the mounts and the limits hold, as a seccomp filter.
import { constants } from "node:os";

const { ENOSYS, EOPNOTSUPP, EPERM } = constants.errno;

/** The kernel's name for each processor, and the number of `clone` on it. */
const PROCESSORS = { x64: { id: 0xc000003e, clone: 56 }, arm64: { id: 0xc00000b7, clone: 220 } };
type Processor = keyof typeof PROCESSORS;

/** Each fails with an error on which libraries use another call. That is ENOSYS by default. */
const REFUSED: Record<string, Record<Processor, number> & { error?: number }> = {
  // These hold memory that no process is charged for.
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  shmget: { x64: 29, arm64: 194 },
  msgget: { x64: 68, arm64: 186 },
  semget: { x64: 64, arm64: 190 },
  // This takes room on the disk of standard output, whatever the limit on a file's size.
  fallocate: { x64: 285, arm64: 47, error: EOPNOTSUPP },
  // The user's keyring belongs to no namespace.
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  // In a user namespace of its own, a program could mount memory with no limit.
  unshare: { x64: 272, arm64: 97, error: EPERM },
  // A filter cannot see what these are asked to do.
  clone3: { x64: 435, arm64: 435 },
  io_uring_setup: { x64: 425, arm64: 425 },
};

const CLONE_NEWUSER = 0x10000000;
/** Calls of the x32 interface have this bit, and other numbers. */
const X32 = 0x40000000;
/** Where a call's facts lie in the kernel's `seccomp_data`. */
const OFFSETS = { call: 0, processor: 4, firstArgument: 16 };

/** Classic BPF. A test skips one of two counts of instructions. */
type Instruction = readonly [code: number, skipIfSo: number, skipIfNot: number, value: number];
const [LOAD, EQUALS, HAS_BIT, RETURN] = [0x20, 0x15, 0x45, 0x06];
const ALLOW: Instruction = [RETURN, 0, 0, 0x7fff0000];
const load = (offset: number): Instruction => [LOAD, 0, 0, offset];
const fail = (error: number): Instruction => [RETURN, 0, 0, 0x50000 | error];

function when(test: number, value: number, ...body: Instruction[]): Instruction[] {
  return [[test, 0, body.length, value], ...body];
}

function encode([code, skipIfSo, skipIfNot, value]: Instruction): Buffer {
  const bytes = Buffer.from([code, 0, skipIfSo, skipIfNot, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}

/** Gives nothing for a processor whose numbers are not listed here. */
export function createFilter(): Buffer | undefined {
  if (!(process.arch in PROCESSORS)) return undefined;
  const processor = process.arch as Processor;
  const { id, clone } = PROCESSORS[processor];
  const native = [
    load(OFFSETS.call),
    ...when(HAS_BIT, X32, fail(ENOSYS)),
    ...Object.values(REFUSED).flatMap((call) =>
      when(EQUALS, call[processor], fail(call.error ?? ENOSYS)),
    ),
    ...when(
      EQUALS,
      clone,
      load(OFFSETS.firstArgument),
      ...when(HAS_BIT, CLONE_NEWUSER, fail(EPERM)),
    ),
    ALLOW,
  ];
  const program = [load(OFFSETS.processor), ...when(EQUALS, id, ...native), fail(ENOSYS)];
  return Buffer.concat(program.map(encode));
}
