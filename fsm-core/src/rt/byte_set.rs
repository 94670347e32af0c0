//! Finds where a run of bytes ends, eight bytes at a time.

/// With more edges than this, a look-up for each byte is as fast.
const MOST_EDGES: usize = 12;

const EACH_BYTE: u64 = u64::from_ne_bytes([1; 8]);
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

/// The bytes that continue a run. It is always a constant, so the optimiser writes a test for each set.
pub struct ByteSet {
    members: [bool; 256],
    /// Each byte that is in the set while the byte below it is not, or the reverse.
    edges: [u8; MOST_EDGES],
    edge_count: usize,
}

impl ByteSet {
    pub const fn new(members: [bool; 256]) -> Self {
        let (mut edges, mut edge_count, mut byte) = ([0; MOST_EDGES], 0, 1);
        while byte < 256 {
            if members[byte] != members[byte - 1] {
                if edge_count < MOST_EDGES {
                    edges[edge_count] = byte as u8;
                }
                edge_count += 1;
            }
            byte += 1;
        }
        Self { members, edges, edge_count }
    }

    /// How many bytes at the start are in the set.
    #[inline(always)]
    pub(super) fn leading_members(&self, bytes: &[u8]) -> usize {
        let mut rest = bytes;
        if self.edge_count <= MOST_EDGES {
            while let Some((word, later)) = rest.split_first_chunk() {
                let outsiders = self.outsiders(u64::from_le_bytes(*word));
                if outsiders != 0 {
                    return bytes.len() - rest.len() + outsiders.trailing_zeros() as usize / 8;
                }
                rest = later;
            }
        }
        let outsider = rest.iter().position(|&byte| !self.members[usize::from(byte)]);
        bytes.len() - rest.len() + outsider.unwrap_or(rest.len())
    }

    /// Sets the top bit of each byte that is not in the set.
    ///
    /// A byte is on the same side as 0 if it has reached an even number of edges. With the top bits
    /// cleared, one addition compares all eight bytes with an edge, and no carry crosses between them.
    #[inline(always)]
    fn outsiders(&self, word: u64) -> u64 {
        let low_bits = word & !TOP_BITS;
        let start = |byte: usize| if self.members[byte] { 0 } else { u64::MAX };
        let (mut below_128, mut from_128) = (start(0), start(128));
        for &edge in &self.edges[..self.edge_count] {
            let reached = low_bits + (128 - u64::from(edge % 128)) * EACH_BYTE;
            match edge {
                ..128 => below_128 ^= reached,
                128 => {}
                129.. => from_128 ^= reached,
            }
        }
        ((below_128 & !word) | (from_128 & word)) & TOP_BITS
    }
}
