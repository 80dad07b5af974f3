//! The queue of a cluster, through its registers.

use ecc19_isa::{
    CodeAddress, DataAddress, Word,
    cluster::{ClusterRegister, MAX_CORES, QueueState},
    registers::{Command, Register, Status, data_address},
};

use crate::{
    Bus, Completion, Driver, Error, Operation,
    link::{Link, command, confirm, read, read_all, read_word},
    run::{Report, Run},
};

/// Gives jobs to the cores of a cluster, and takes their results in the same order.
///
/// To drop it before [`close`](Self::close) wipes the cores, which ends all jobs and clears the key.
pub struct Queue<'a, B: Bus> {
    driver: &'a mut Driver<B>,
    cores: u32,
    /// The jobs under way, from the oldest.
    jobs: [Option<(u32, Run)>; MAX_CORES as usize],
}

impl<B: Bus> Driver<B> {
    /// The number of cores in a cluster, or 0 for a single core, which has no queue.
    pub fn cores(&mut self) -> Result<u32, Error<B::Error>> {
        // A core of the first release would refuse the register, and a refusal may stop a processor.
        let [status] = self.access(|link| read_all(&mut link.bus, [Register::Status]))?;
        if !Status::Clustered.is_set(status) {
            return Ok(0);
        }
        match self.access(|link| link.read_own(ClusterRegister::Cores))? {
            cores @ ..=MAX_CORES => Ok(cores),
            _ => Err(Error::UnknownCore(self.core().id)),
        }
    }

    /// Opens the queue of a cluster. All its jobs run the loaded image, with the key that is set.
    pub fn queue(&mut self) -> Result<Queue<'_, B>, Error<B::Error>> {
        let cores = self.open(QueueState::Registers)?;
        Ok(Queue { driver: self, cores, jobs: [None; _] })
    }

    /// Hands the queue to the cluster's streams, until [`close_streams`](Self::close_streams) or a
    /// [`wipe`](Self::wipe). [`JobPacket`](crate::JobPacket) writes what they carry.
    pub fn open_streams(&mut self) -> Result<(), Error<B::Error>> {
        self.open(QueueState::Streams).map(drop)
    }

    /// Takes the queue back, once the stream of jobs has stopped and every result has been received.
    pub fn close_streams(&mut self) -> Result<(), Error<B::Error>> {
        if !self.loaded()?.is_queueing {
            return Err(Error::NotRunning);
        } else if self.access(|link| link.read_own(ClusterRegister::Jobs))? > 0 {
            return Err(Error::Running);
        }
        self.set_queue(QueueState::Closed)
    }

    fn open(&mut self, state: QueueState) -> Result<u32, Error<B::Error>> {
        self.idle()?;
        let cores = self.cores()?;
        if cores == 0 {
            return Err(Error::NoQueue);
        }
        self.loaded()?.is_refused = true;
        self.access(|link| link.perform([link.settle_loaded()]))?;
        self.set_queue(state).map(|()| cores)
    }

    fn set_queue(&mut self, state: QueueState) -> Result<(), Error<B::Error>> {
        self.access(|link| {
            let write = write_own(ClusterRegister::Queue, state as u32);
            link.perform_then_expect([write], ClusterRegister::Queue, state as u32)
        })?;
        self.loaded()?.is_queueing = state != QueueState::Closed;
        Ok(())
    }
}

impl<B: Bus> Queue<'_, B> {
    /// The jobs that have been submitted and not yet collected.
    pub fn pending(&self) -> u32 {
        self.jobs.iter().flatten().count() as u32
    }

    /// Whether a core is free for another job.
    pub fn has_room(&self) -> bool {
        self.pending() < self.cores
    }

    /// Starts a job, as [`Driver::run`] would a run. `tag` is any number, and comes back with its result.
    pub fn submit(
        &mut self,
        tag: u32,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
        budget: u32,
    ) -> Result<(), Error<B::Error>> {
        self.driver.loaded()?.admit(entry, inputs)?;
        self.submit_admitted(tag, entry, inputs, budget)
    }

    pub(crate) fn submit_admitted(
        &mut self,
        tag: u32,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
        budget: u32,
    ) -> Result<(), Error<B::Error>> {
        let run = Run { entry: entry.0, budget, precision: self.driver.loaded()?.needs.precision };
        if !self.has_room() {
            return Err(Error::QueueFull);
        }
        let pending = self.pending();
        self.driver.access(|link| {
            let writes = [write_own(ClusterRegister::Tag, tag)].into_iter();
            let writes = writes.chain(run.writes(link.core, inputs));
            link.perform_then_expect(writes, ClusterRegister::Jobs, pending + 1)
        })?;
        self.jobs[pending as usize] = Some((tag, run));
        Ok(())
    }

    /// Waits for the oldest job, fills `outputs` from their addresses, and gives the job's tag and
    /// how it ended. A trap fails that job alone.
    pub fn collect(
        &mut self,
        outputs: &mut [(DataAddress, Word)],
    ) -> Result<(u32, Completion), Error<B::Error>> {
        let loaded = self.driver.loaded()?;
        let (tag, run) = self.jobs[0].ok_or(Error::NotRunning)?;
        outputs.iter().try_for_each(|&(address, _)| loaded.admit_output(address))?;
        let left = self.pending() - 1;
        let completion = self.driver.access(|link| {
            let (core, mut report, mut shown) = (link.core, Report::default(), [0]);
            let end = link.settle(run.longest(&core), &[Status::Claimed, Status::Done], &[]);
            let words = outputs.iter_mut().map(|(at, it)| read_word(&core, data_address(*at), it));
            let head = [end, Operation::Read(ClusterRegister::Tag as u32, &mut shown)];
            link.perform(head.into_iter().chain(report.reads()).chain(words))?;
            if shown != [tag] {
                return Err(Error::Disturbed);
            }
            link.perform_then_expect([command(Command::Acknowledge)], ClusterRegister::Jobs, left)?;
            report.completion(run)
        })?;
        self.jobs[0] = None;
        self.jobs.rotate_left(1);
        Ok((tag, completion))
    }

    /// Closes the queue. The image stays, and so does the key, unless a job is left to collect: then
    /// the cores are wiped, and the error is [`Error::Running`]. After any other error, too, it
    /// tries to wipe them.
    pub fn close(self) -> Result<(), Error<B::Error>> {
        if self.pending() > 0 {
            return Err(Error::Running);
        }
        self.driver.set_queue(QueueState::Closed)
    }
}

impl<B: Bus> Drop for Queue<'_, B> {
    fn drop(&mut self) {
        if self.driver.loaded().map_or(true, |loaded| loaded.is_queueing) {
            // If this fails, the driver forgets its image, and so its next call fails too.
            let _ = self.driver.wipe();
        }
    }
}

impl<B: Bus> Link<B> {
    fn read_own(&mut self, register: ClusterRegister) -> Result<u32, Error<B::Error>> {
        let mut value = [0];
        self.perform([Operation::Read(register as u32, &mut value)]).map(|()| value[0])
    }

    /// Many buses cannot report a refusal, so `register` must show that the writes took effect.
    fn perform_then_expect<'a>(
        &mut self,
        writes: impl IntoIterator<Item = Operation<'a>>,
        register: ClusterRegister,
        expected: u32,
    ) -> Result<(), Error<B::Error>> {
        let (mut value, mut status) = ([0], 0);
        let reads =
            [Operation::Read(register as u32, &mut value), read(Register::Status, &mut status)];
        #[expect(clippy::map_identity, reason = "it shortens the lifetime to that of the rest")]
        self.perform(writes.into_iter().map(|operation| operation).chain(reads))?;
        confirm(status, Status::Loaded)?;
        if value == [expected] { Ok(()) } else { Err(Error::Disturbed) }
    }
}

fn write_own<'a>(register: ClusterRegister, value: u32) -> Operation<'a> {
    Operation::Write(register as u32, value.into())
}
