//! Where a path stands: its open calls and loops, and its instruction.

use ecc19_isa::{CALL_DEPTH, LOOP_DEPTH, TrapCause};

/// What is going on at an address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Next,
    Call,
    /// A loop's turn, from 1.
    Turn(i32),
    /// How often a jump has gone back to the head of its loop, and that head's address.
    Again(i32, u32),
}

/// The open calls and loops, outermost first, each with the address that opened it.
#[derive(Clone, Default)]
pub struct Frames(Vec<(u32, Mark)>);

/// Frames, and then the next instruction. The order of positions is that of a run, but for jumps
/// backward, so paths meet before they go on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(Vec<(u32, Mark)>);

/// The innermost open loop.
pub struct Loop {
    /// Its place among the frames.
    depth: usize,
    /// The address of its `LOOP`.
    pub opening: u32,
    pub turn: i32,
}

impl Position {
    pub fn split(mut self) -> (Frames, u32) {
        let (address, _) = self.0.pop().expect("a position ends with its instruction");
        (Frames(self.0), address)
    }
}

impl Frames {
    /// A path that leaves the code between a jump and its target has left that loop.
    pub fn at(mut self, address: u32) -> Position {
        let is_left = |&mut (jump, mark): &mut (u32, Mark)| matches!(mark, Mark::Again(_, head) if !(head..=jump).contains(&address));
        while self.0.pop_if(is_left).is_some() {}
        self.0.push((address, Mark::Next));
        Position(self.0)
    }

    /// The addresses of the open calls, outermost first.
    pub fn calls(&self) -> impl Iterator<Item = u32> {
        self.0.iter().filter(|(_, mark)| *mark == Mark::Call).map(|&(address, _)| address)
    }

    pub fn open_call(&mut self, address: u32) -> Result<(), TrapCause> {
        if self.calls().count() == CALL_DEPTH {
            return Err(TrapCause::CallOverflow);
        }
        self.0.push((address, Mark::Call));
        Ok(())
    }

    /// Gives the address of the call.
    pub fn close_call(&mut self) -> Result<u32, TrapCause> {
        let innermost = self.0.iter().rposition(|(_, mark)| *mark == Mark::Call);
        Ok(self.0.remove(innermost.ok_or(TrapCause::CallUnderflow)?).0)
    }

    pub fn open_loop(&mut self, address: u32) -> Result<(), TrapCause> {
        if self.0.iter().filter(|(_, mark)| matches!(mark, Mark::Turn(_))).count() == LOOP_DEPTH {
            return Err(TrapCause::LoopOverflow);
        }
        self.0.push((address, Mark::Turn(1)));
        Ok(())
    }

    /// Goes back from `jump` to `head`, and tells how often that has now happened.
    pub fn turn_again(&mut self, head: u32, jump: u32) -> i32 {
        let own = self.0.pop_if(|(at, mark)| *at == jump && matches!(mark, Mark::Again(..)));
        let turn =
            if let Some((_, Mark::Again(turn, _))) = own { turn.saturating_add(1) } else { 1 };
        self.0.push((jump, Mark::Again(turn, head)));
        turn
    }

    pub fn innermost_loop(&self) -> Result<Loop, TrapCause> {
        let as_loop = |(depth, &(opening, mark))| match mark {
            Mark::Turn(turn) => Some(Loop { depth, opening, turn }),
            Mark::Next | Mark::Call | Mark::Again(..) => None,
        };
        self.0.iter().enumerate().rev().find_map(as_loop).ok_or(TrapCause::LoopUnderflow)
    }

    /// Whether `position` lies within the present turn of a loop.
    pub fn is_in_turn(&self, of: &Loop, position: &Position) -> bool {
        position.0.starts_with(&self.0[..=of.depth])
    }

    pub fn next_turn(&mut self, of: &Loop) {
        self.0[of.depth].1 = Mark::Turn(of.turn + 1);
    }

    pub fn close_loop(&mut self, which: &Loop) {
        self.0.remove(which.depth);
    }
}
