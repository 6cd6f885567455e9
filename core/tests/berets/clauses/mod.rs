//! A test for each numbered clause of the manual's page of rules: `c7_2_…` is for 7.2.

mod attacks;
mod board;
mod doors;
mod forces;
mod maps_and_goals;
mod markers;
mod missions;
mod moving;
mod objects;
mod overwatch;
mod powers;
mod sight;
mod turn;
