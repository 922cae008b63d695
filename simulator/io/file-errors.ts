import { errorCode, messageOf } from '../../hal/input-error.js';

const PLAIN_WORDS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EEXIST: 'a part of its path is a file, not a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  ENAMETOOLONG: 'the name is too long',
};

/** Why a file operation failed, in plain words. */
export function fileProblem(error: unknown): string {
  return PLAIN_WORDS[errorCode(error) ?? ''] ?? messageOf(error);
}
