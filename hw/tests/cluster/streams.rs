//! The streams, with packets that are wrong and with wipes in their midst.

use ecc19_driver::{Error, JobPacket, PacketError, ResultPacket};
use ecc19_hw::Beat;

use super::*;

const PATIENCE: u32 = 1 << 16;

/// A job whose tag is its x. With x = 0 it gives no input.
fn job(x: u32) -> Vec<u32> {
    let (outputs, inputs) = (PRODUCT.0 as u16..ECHO.0 as u16 + 1, [(X, &x.into())]);
    let inputs = &inputs[..usize::from(x > 0)];
    JobPacket { tag: x, entry: MAIN, budget: 100, outputs, inputs }.limbs(core()).collect()
}

fn beats(packets: &[Vec<u32>]) -> Vec<Beat> {
    packets
        .iter()
        .flat_map(|it| it.iter().zip(1..).map(|(&limb, count)| (limb, count == it.len())))
        .collect()
}

/// For each packet its tag, or its trap's code. A job that succeeds must have its own outputs.
fn verdicts(results: &[Beat]) -> Vec<Result<Result<u32, u32>, PacketError>> {
    let verdict = |packet: &[Beat]| {
        let limbs: Vec<_> = packet.iter().map(|beat| beat.0).collect();
        let packet = ResultPacket::parse(core(), &limbs)?;
        let x = if packet.completion.result.is_ok() { packet.tag } else { 0 };
        assert!(packet.outputs().eq([x * KEY, x].map(Word::from)));
        Ok(packet.completion.result.map(|()| packet.tag).map_err(|trap| trap.code))
    };
    results.split_inclusive(|beat| beat.1).map(verdict).collect()
}

#[test]
fn a_malformed_job_fails_alone_and_leaves_no_input_behind() {
    let mut driver = driver();
    driver.open_streams().unwrap();
    assert!(matches!(driver.set_key(&1.into()), Err(Error::Running)));
    let whole = job(5);
    let cut = (1..whole.len()).filter(|&length| length != 4).map(|length| whole[..length].to_vec());
    let changes = [
        (1, 1 << 14),
        (3, X.0 | 1 << 16),
        (3, ECHO.0 | 2 << 16),
        (3, (PRODUCT.0 + 1024) | 1 << 16),
        (3, (PRODUCT.0 + 2048) | 1 << 16),
        (3, PRODUCT.0 | 2049 << 16),
        (4, 0),
        (4, PRODUCT.0),
        (4, X.0 + 1024),
        (4, X.0 + 2048),
    ];
    let changed =
        changes.map(|(place, limb)| [&whole[..place], &[limb], &whole[place + 1..]].concat());
    for (seed, wrong) in (0..).zip(cut.chain(changed)) {
        // The last job has the core of the first, and fails only if it finds no x there.
        let (jobs, traffic) =
            (beats(&[wrong.clone(), job(6), job(7), job(0)]), Traffic { stalls: 40, seed });
        let results = driver.bus_mut().stream(&jobs, 4, PATIENCE, traffic).unwrap().results;
        assert_eq!(
            verdicts(&results),
            [Err(PacketError::Malformed(5)), Ok(Ok(6)), Ok(Ok(7)), Ok(Err(7))],
            "{wrong:?}"
        );
    }
    driver.close_streams().unwrap();
}

#[test]
fn the_queue_takes_no_limb_while_closed_and_does_not_close_on_part_of_a_job() {
    let (mut driver, jobs, traffic) = (driver(), beats(&[job(5)]), Traffic::default());
    assert!(matches!(driver.close_streams(), Err(Error::NotRunning)));
    assert_eq!(driver.bus_mut().stream(&jobs, 0, 100, traffic).unwrap().taken, 0);
    driver.open_streams().unwrap();
    let mut results = Vec::new();
    for beat in jobs.chunks(1) {
        results =
            driver.bus_mut().stream(beat, beat[0].1.into(), PATIENCE, traffic).unwrap().results;
        assert_eq!(matches!(driver.close_streams(), Err(Error::Running)), !beat[0].1);
    }
    assert_eq!(verdicts(&results), [Ok(Ok(5))]);
}

#[test]
fn a_wipe_at_any_time_ends_the_packets_under_way_and_no_others() {
    let (mut driver, traffic, jobs) = (driver(), Traffic { stalls: 30, seed: 1 }, beats(&[job(5)]));
    driver.open_streams().unwrap();
    let whole = driver.bus_mut().stream(&jobs, 1, PATIENCE, traffic).unwrap().cycles;
    let (mut cut_jobs, mut cut_results) = (0, 0);
    for cycles in (0..120).chain(whole - 200..whole).step_by(2) {
        let before = driver.bus_mut().stream(&jobs, 1, cycles, traffic).unwrap();
        driver.wipe().unwrap();
        driver.set_key(&KEY.into()).unwrap();
        driver.open_streams().unwrap();
        let rest = [&jobs[before.taken..], &beats(&[job(6)])].concat();
        let after = driver.bus_mut().stream(&rest, 3, 2 * whole, traffic).unwrap();
        let mut verdicts = verdicts(&[before.results, after.results].concat());
        assert_eq!(verdicts.pop(), Some(Ok(Ok(6))), "after {cycles} cycles");
        match verdicts[..] {
            [] => cut_jobs += u32::from(before.taken < jobs.len()),
            [Err(PacketError::Wiped)] => cut_results += 1,
            [Ok(Ok(5))] => assert!(before.taken == 0 || cycles > whole / 2),
            _ => panic!("{verdicts:?} after {cycles} cycles"),
        }
    }
    assert!(cut_jobs > 10 && cut_results > 10, "{cut_jobs}, {cut_results}");
}
