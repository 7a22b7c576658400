import { Signer } from '../../../src/log/receipt.js';
import { readCheckpoint, signCheckpoint, signerOf } from '../../../src/log/register/checkpoint.js';
import { auditPath, consistencyPath, Frontier, hashOf, subtreesOf } from '../../../src/log/register/merkle.js';
import { PRIVATE_KEY, PUBLIC_KEY } from '../../support/exports.js';
import { isConsistent, isIncluded, leafHash, opened } from '../../support/register-verifier.js';

function treeOf(leaves: Buffer[]) {
  const tree = new Frontier();
  const stored = leaves.map((leaf) => tree.append(leaf));
  const hashAt = (span) => hashOf(subtreesOf(span).map(({ last, level }) => stored[last][level])).toString('hex');
  return { tree, stored, hashAt, head: (size: number) => ({ size, root: hashAt([0, size]) }) };
}

describe('the Merkle tree', () => {
  it('gives the roots of the test vectors of Certificate Transparency (github.com/transparency-dev/merkle)', () => {
    const leaves = ['', '00', '10', '2021', '3031', '40414243', '5051525354555657', '606162636465666768696a6b6c6d6e6f'];
    const tree = new Frontier();
    const roots = [tree.root, ...leaves.map((leaf) => tree.append(Buffer.from(leaf, 'hex')) && tree.root)];
    expect(roots.map((root) => root.toString('hex'))).toEqual([
      'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',
      '6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d',
      'fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125',
      'aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77',
      'd37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7',
      '4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4',
      '76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef',
      'ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c',
      '5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328',
    ]);
  });

  it('gives the paths of the example in RFC 6962, section 2.1.3', () => {
    const letters = { '0,1': 'a', '1,2': 'b', '2,3': 'c', '3,4': 'd', '4,5': 'e', '5,6': 'f', '6,7': 'j' };
    Object.assign(letters, { '0,2': 'g', '2,4': 'h', '4,6': 'i', '0,4': 'k', '4,7': 'l' });
    const spelt = (path) => path.map((span) => letters[span]).join('');
    expect([0, 3, 4, 6].map((index) => spelt(auditPath(index, [0, 7])))).toEqual(['bhl', 'cgl', 'fjk', 'ik']);
    expect([3, 4, 6].map((from) => spelt(consistencyPath(from, [0, 7])))).toEqual(['cdgl', 'l', 'ijk']);
  });

  it('proves every leaf and every earlier size to an outside verifier, and nothing else', () => {
    const leaves = Array.from({ length: 34 }, (_, index) => Buffer.from(`leaf ${index}`));
    const { hashAt, head } = treeOf(leaves);
    const other = treeOf([Buffer.from('forged'), ...leaves.slice(1)]);
    const verdicts = new Set<string>();
    for (let size = 1; size <= leaves.length; size++) {
      for (let index = 0; index < size; index++) {
        const path = auditPath(index, [0, size]).map(hashAt);
        const proof = consistencyPath(index + 1, [0, size]).map(hashAt);
        const inclusions = [leaves[index], 'forged'].map((leaf) => isIncluded(leafHash(leaf), index, head(size), path));
        const starts = [head, other.head].map((older) => isConsistent(older(index + 1), head(size), proof));
        verdicts.add([...inclusions, ...starts].join());
      }
    }
    expect([...verdicts]).toEqual(['true,false,true,false']);
  });

  it('goes on from its stored subtrees', () => {
    const leaves = Array.from({ length: 24 }, (_, index) => Buffer.of(index));
    const { tree, stored } = treeOf(leaves);
    const resumed = new Frontier(11, [stored[7][3], stored[9][1], stored[10][0]]);
    for (const leaf of leaves.slice(11)) resumed.append(leaf);
    expect(resumed.root).toEqual(tree.root);
  });

  it('needs a number of subtrees that grows with the logarithm, past 2³² too', () => {
    expect(auditPath(5, [0, 2 ** 40]).flatMap(subtreesOf)).toHaveLength(40);
    // 39 on the way up through the left half, and 39 that make up the right half.
    expect(auditPath(5, [0, 2 ** 40 - 1]).flatMap(subtreesOf)).toHaveLength(78);
  });
});

describe('a checkpoint', () => {
  const head = { origin: 'finans/example', size: 8, root: 'XcnaeacGWamtVZy3Ad7ZoqudgjqtL0lgz+Nw7/RgQyg=' };
  const note = signCheckpoint(head, Signer.from(PRIVATE_KEY));
  const witness = Signer.from('02'.repeat(32));
  const signer = (text: string, keys = [PUBLIC_KEY]) => signerOf(readCheckpoint(text)!, keys);

  it('is a signed note', () => {
    expect(opened(note, PUBLIC_KEY)).toMatchObject({
      origin: 'finans/example',
      size: 8,
      root: expect.stringMatching(/^5dc9da79/),
    });
    expect(signer(note, [witness.publicKey, PUBLIC_KEY])).toBe(PUBLIC_KEY);
    expect(signer(note, [witness.publicKey])).toBeUndefined();
    expect(signer(note.replace('\n8\n', '\n7\n'))).toBeUndefined();
  });

  it('is read as a shell or an editor saves it, and with a witness’s signature', () => {
    for (const saved of [note.trimEnd(), `${note}\n`, note.replaceAll('\n', '\r\n')]) {
      expect(readCheckpoint(saved)).toEqual({ ...head, note });
    }
    expect(signer(note.replace('\n\n', '\n\n— witness.example AAAAAAAA\n'))).toBe(PUBLIC_KEY);
  });

  it.each([
    ['no signature', note.split('\n\n')[0]],
    ['a size with a leading zero', note.replace('\n8\n', '\n08\n')],
    ['a short root', note.replace('Xcna', '')],
    ['a hyphen for the dash', note.replace('—', '-')],
  ])('is not a text with %s', (_name, text) => expect(readCheckpoint(text)).toBeNull());
});
