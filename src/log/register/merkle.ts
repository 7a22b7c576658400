/* The Merkle tree of RFC 6962, section 2.1. Sizes may pass 2³¹, so there is no bit arithmetic. */
import { hash } from 'node:crypto';

/** The leaves from `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

/** The 2^`level` leaves that end with the leaf `last`. Its hash never changes, so it can be stored. */
export interface Subtree {
  level: number;
  last: number;
}

export const HASH_BYTES = 32;
const LEAF_PREFIX = Buffer.of(0);
const NODE_PREFIX = Buffer.of(1);

function sha256(...parts: Uint8Array[]): Buffer {
  return hash('sha256', Buffer.concat(parts), 'buffer');
}

function levelWithin(leaves: number): number {
  return leaves.toString(2).length - 1;
}

function middleOf([start, end]: Span): number {
  return start + 2 ** levelWithin(end - start - 1);
}

/** What a node of the tree is made of, from left to right. */
export function subtreesOf([start, end]: Span): Subtree[] {
  if (start === end) return [];
  const level = levelWithin(end - start);
  const next = start + 2 ** level;
  return [{ level, last: next - 1 }, ...subtreesOf([next, end])];
}

/** The hash of a node, from those of its subtrees. */
export function hashOf(subtrees: readonly Buffer[]): Buffer {
  return subtrees.length === 0 ? sha256() : subtrees.reduceRight((right, left) => sha256(NODE_PREFIX, left, right));
}

/** The nodes that lead from a leaf to the root, the lowest first. */
export function auditPath(index: number, span: Span): Span[] {
  const [start, end] = span;
  if (end - start === 1) return [];
  const middle = middleOf(span);
  return index < middle
    ? [...auditPath(index, [start, middle]), [middle, end]]
    : [...auditPath(index, [middle, end]), [start, middle]];
}

/** The nodes that show the tree of size `from` to be the start of this one. */
export function consistencyPath(from: number, span: Span): Span[] {
  const [start, end] = span;
  if (from === 0) return [];
  // The old root is left out, since the one who asks has it.
  if (from === end) return start === 0 ? [] : [span];
  const middle = middleOf(span);
  return from <= middle
    ? [...consistencyPath(from, [start, middle]), [middle, end]]
    : [...consistencyPath(from, [middle, end]), [start, middle]];
}

/** As much of a tree as it takes to go on: the hashes of `subtreesOf([0, size])`. */
export class Frontier {
  constructor(
    public size = 0,
    private readonly subtrees: Buffer[] = [],
  ) {}

  get root(): Buffer {
    return hashOf(this.subtrees);
  }

  /** Gives the hashes of the subtrees that end with this leaf, by level. */
  append(leaf: Uint8Array): Buffer[] {
    let highest = sha256(LEAF_PREFIX, leaf);
    const completed = [highest];
    for (let before = this.size++; before % 2 === 1; before = (before - 1) / 2) {
      highest = hashOf([...this.subtrees.splice(-1), highest]);
      completed.push(highest);
    }
    this.subtrees.push(highest);
    return completed;
  }
}
