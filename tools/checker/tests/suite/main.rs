//! The checker on the shipped programs, on faults seeded into them, and on random programs.

mod defaults;
mod idioms;
mod random;
mod seeded;
mod shipped;
mod vault;
