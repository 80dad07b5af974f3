//! What a cluster of cores adds to the register map, and the packets of its two streams.
//!
//! The status bit `Clustered` tells that they exist. A cluster whose queue is closed acts as one core.

use crate::registers::{Access, documented};

/// The most cores in a cluster.
pub const MAX_CORES: u32 = 16;
/// The bit of [`ClusterRegister::Jobs`] that is set while the cluster holds part of a job.
pub const PARTWAY_BIT: u32 = 8;

documented! {
    /// A register that only a cluster has. The discriminant is its address.
    ClusterRegister {
        Cores = 0x70 Read,      "The number of cores";
        Queue = 0x74 ReadWrite, "The state of the queue. It opens only on loaded and idle cores, and closes only if `Jobs` is 0";
        Jobs  = 0x78 Read,      "The jobs that have been started and not yet acknowledged, and 256 more while the cluster holds part of another";
        Tag   = 0x7c ReadWrite, "A write gives the next job its tag. A read gives the oldest job's";
    }
}

documented! {
    /// A value of [`ClusterRegister::Queue`].
    QueueState {
        Closed    = 0, "Every write reaches all cores. So it is after reset, `Wipe` and `BeginLoad`";
        Registers = 1, "The host gives jobs and takes results through the registers";
        Streams   = 2, "Jobs and results are packets on the two streams";
    }
}

documented! {
    /// What a result's packet may end in, besides 0 for success and the cause of a trap.
    Verdict {
        Malformed = 256, "The job's packet ended early, or named an entry, an input or an output that cannot be";
        Wiped     = 257, "`Wipe` or `BeginLoad` has cut the result's packet short";
    }
}
