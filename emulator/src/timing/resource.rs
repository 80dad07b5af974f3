//! What instructions wait for.

use ecc19_isa::{Location, LongUnit, REGISTER_COUNT, Reg, Unit};

/// Something that is ready from a certain cycle on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    /// A register's value.
    Register(Reg),
    /// The next instruction's turn.
    Order,
    /// The flag's value.
    Flag,
    /// The value of X.
    Index,
    /// The words that have been stored.
    Memory,
    /// What fills a list of occupied resources. No instruction waits for it.
    Unused,
    /// Room in a long unit, by its place in the queue of its kind. Place 0 takes the next
    /// instruction, and then goes to the back.
    Room(Unit, usize),
}

impl Resource {
    const OTHERS: [Self; 5] = [Self::Order, Self::Flag, Self::Index, Self::Memory, Self::Unused];
    const FIRST_ROOM: usize = REGISTER_COUNT + Self::OTHERS.len();

    /// How many there are.
    pub const COUNT: usize = Self::FIRST_ROOM + Unit::ALL.len() * LongUnit::MAX_COUNT;

    /// Its place among all resources. A register's is its own number.
    pub fn number(self) -> u32 {
        let number = match self {
            Self::Register(register) => register.index(),
            Self::Order | Self::Flag | Self::Index | Self::Memory | Self::Unused => {
                REGISTER_COUNT + Self::OTHERS.iter().take_while(|&&it| it != self).count()
            }
            Self::Room(unit, place) => {
                Self::FIRST_ROOM + unit as usize * LongUnit::MAX_COUNT + place
            }
        };
        number as u32
    }

    /// The inverse of [`Self::number`].
    pub(super) fn numbered(number: u32) -> Option<Self> {
        let number = number as usize;
        if let Some(room) = number.checked_sub(Self::FIRST_ROOM) {
            let unit = Unit::ALL.get(room / LongUnit::MAX_COUNT)?;
            return Some(Self::Room(*unit, room % LongUnit::MAX_COUNT));
        }
        Some(Reg::new(number).map_or_else(|| Self::OTHERS[number - REGISTER_COUNT], Self::Register))
    }

    /// The state that rule 3 knows `location` as.
    pub(super) fn state(location: Location) -> Option<Self> {
        match location {
            Location::Flag => Some(Self::Flag),
            Location::Index => Some(Self::Index),
            Location::Data => Some(Self::Memory),
            // Rule 2 covers the registers, and rule 1 the choice of the next instruction.
            Location::A | Location::B | Location::Rs | Location::Rd | Location::Pc => None,
            // Only the bit unit has the pointer, and no run changes the key.
            Location::Pointer | Location::Key => None,
            // Rule 4 covers the units.
            Location::Sponge | Location::Hash => None,
        }
    }
}
